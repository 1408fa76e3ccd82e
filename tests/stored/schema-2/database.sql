BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE campaign_links (
	hash VARCHAR NOT NULL, 
	campaign_id VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	player_id VARCHAR, 
	salt VARCHAR, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "campaign_links" VALUES('2facce49b96bf2ad79d73d333a840ef422fa80fe3862b888cca6feb6261b0dd5','632ypsjbumt62ma5','sign-up','gy3ax6ygo6e7wfmg','3de4e59dc8817d49d957bb6624c5b079039623fad6492a63');
INSERT INTO "campaign_links" VALUES('0742ad9a71761873465007839d78e6236411591926c15da02da9a6269a33df47','632ypsjbumt62ma5','player-vkt6v33ryd72hxzo','gy3ax6ygo6e7wfmg','da1f035799b09cad2fa4d82b91e66e39beb2a81e54b5e1c8');
INSERT INTO "campaign_links" VALUES('390a60ca2789d03e50807a9db943f7c690126d16b5358fd190d696c14e92293a','632ypsjbumt62ma5','co-gm','gy3ax6ygo6e7wfmg','debe879c7c73c9a51f7226231dbcaeda2a3b21427fa7eaff');
INSERT INTO "campaign_links" VALUES('2cd82849d27939ab94ffadd9c41ed5fff51e54af86da1dc7c6da78edacda0064','632ypsjbumt62ma5','player-hlxoajeep4cwc5mc','gy3ax6ygo6e7wfmg','ee387d379e1e1671f71d021caa65fc1fdca6b2881a035bca');
INSERT INTO "campaign_links" VALUES('40b61235e96681d8146ba1ef52726db7515b845179539fe9306b828ed877ab64','632ypsjbumt62ma5','player-ic2kiryb4slvaba7','gy3ax6ygo6e7wfmg','2f5e82f08c2b5a7404b9b6bb38e85417acac2f6823db9a45');
INSERT INTO "campaign_links" VALUES('0078e77e93b9c84e8581bf3421effa3a9a1aceaa3efe01ff6a06129aba672bae','632ypsjbumt62ma5','player-co4ml3txsx4bptav','gy3ax6ygo6e7wfmg','ebea925533ad366909b9dd11b99245e6cacc6be883a4fcf9');
INSERT INTO "campaign_links" VALUES('26477672f816dbe68786ae9d16035ff84ac43e9636858eceac0b47c5ebb2ec54','632ypsjbumt62ma5','gm','gy3ax6ygo6e7wfmg','1d906569b7e1dda16c62864ec3c01bb12baac6a52f1c5cc2');
CREATE TABLE campaign_roles (
	player_id VARCHAR NOT NULL, 
	campaign_id VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	PRIMARY KEY (player_id, campaign_id, role), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE
);
INSERT INTO "campaign_roles" VALUES('gy3ax6ygo6e7wfmg','632ypsjbumt62ma5','gm');
INSERT INTO "campaign_roles" VALUES('gbptkwtpaoda74rb','632ypsjbumt62ma5','player-co4ml3txsx4bptav');
CREATE TABLE campaigns (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	rules VARCHAR NOT NULL, 
	stakes VARCHAR NOT NULL, 
	terms JSON NOT NULL, 
	notes TEXT NOT NULL, 
	day INTEGER NOT NULL, 
	alone BOOLEAN NOT NULL, 
	imported FLOAT, 
	updated FLOAT NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "campaigns" VALUES('632ypsjbumt62ma5','Winter Court','l5r3','skill','{"l5r3": {}}','*Snow* falls.',2,0,NULL,1.79821117068193364139e+09,10);
CREATE TABLE characters (
	player_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	sheet JSON NOT NULL, 
	used FLOAT NOT NULL, 
	PRIMARY KEY (player_id, name), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE confirmations (
	receiver_id VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	asked FLOAT NOT NULL, 
	PRIMARY KEY (receiver_id)
);
CREATE TABLE duels (
	id VARCHAR NOT NULL, 
	rules VARCHAR NOT NULL, 
	rules_version INTEGER NOT NULL, 
	stakes VARCHAR NOT NULL, 
	terms JSON NOT NULL, 
	proof JSON NOT NULL, 
	closed VARCHAR, 
	rematch_of VARCHAR, 
	seats_swapped BOOLEAN NOT NULL, 
	created FLOAT NOT NULL, 
	updated FLOAT NOT NULL, 
	revision INTEGER NOT NULL, 
	stage VARCHAR NOT NULL, 
	waiting VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	summary VARCHAR NOT NULL, campaign_id VARCHAR, member_a VARCHAR, member_b VARCHAR, tournament_id VARCHAR, round INTEGER, place INTEGER, 
	PRIMARY KEY (id), 
	UNIQUE (rematch_of)
);
INSERT INTO "duels" VALUES('qwpbuiwfy7ex4gs6','l5r3',1,'death','{"game_master": true}','{"keys": {"a": "1c8f52cce2435cec98d90821aec0d66d634d144fcae62acf", "b": "313266feaeccc4ff59494384fe54ba2cdd3590ee3143e8d7", "table": "3580a54e67bfe33b2f602262d7bb107d4a4383bc5df57fa2"}, "salts": {"a": "a1a364102df97da74c5333d57b094f1b382ead6182c87424", "b": "804ed51ddee47588b1eaa15bb9df204045883dca8979b4c0"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821115997801566125e+09,1.79821116403488802911e+09,57,'over','','Ren against Sora','Neither can finish it. It is a draw.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "duels" VALUES('pamgbhncxfvmqvha','l5r4',1,'death','{"game_master": true}','{"keys": {"a": "08641f444766c1075628c3701f4671177385aee276a27060", "b": "dade5d238e69fcce3bafb454b6491fbe8a96261f4bf7c592", "table": "f60d7a965b7fa26aa0c17427d5c47001f02af3f59dbab074"}, "salts": {"a": "e2b97c6e90c8fd903cabd0339b48b87503409864e06e586a", "b": "e330b4cd73069e9f88eb5c78a108c404bedc004d0d6f3406"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821116005221056941e+09,1.79821116573928856847e+09,47,'over','','Ren against Sora','Ren wins. Sora cannot go on.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "duels" VALUES('bxgtb6y4kawskiei','hachigoku',1,'death','{"game_master": true}','{"keys": {"a": "14bcf14f142b2446656b7192223a9667659a31b11b80de06", "b": "918b3ae91253c62c62c1819d7b60f3504f4ca88e828115a2", "table": "6ba8fd8de6302afc391017197fb09fe0750478fe8a3c5c9f"}, "salts": {"a": "e4530bde21628e1775f693fa4a2e0373744b70f0da89b9e1", "b": "5d0edefbe86c5875fdb7fb7c17df669d4a028e2ad7ab98a5"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821116008801150324e+09,1.79821116613479566569e+09,18,'over','','Ren against Sora','Sora wins. Ren cannot go on.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "duels" VALUES('takp2aisefsfzdo3','taryu-jiai',1,'death','{"game_master": true}','{"keys": {"a": "f71b31633346889df4462f07470e9df63a924cdde8563518", "b": "610fb588fd9c7500e20b8e7a1ff4006ea1168ca696abbe2b", "table": "2dc4d77423d651d56edf4ba90ee7444aaeed7d9f49aabadb"}, "salts": {"a": "a8e81d4431554610cdadc65e5a8bf941d9283bffdf0a94ea", "b": "ce866bd386d8d370953ae8b0cbb713c9691b7fe995b62cbd"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821116011557936668e+09,1.79821116660888290399e+09,21,'over','','Ren against Sora','Ren wins. Sora cannot go on.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "duels" VALUES('atyrwy7mjwarhxye','l5r3-bamboo',1,'skill','{"game_master": true}','{"keys": {"a": "9cb5678d1f6374ad281a50cc92740039d1731f4b6460ee8c", "b": "f5a73b8626b835b1b4ef1bf91ec5e650744e39af32ed3608", "table": "681ccc3692e8be90757c6120103a8a4f92005824c8f144b4"}, "salts": {"a": "767306307a379fedbdec9c6afd50fd227d601af058db045e", "b": "bb0dd4e7b62d66085d0d13c83d10dad16261e19684706924"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821116016115474696e+09,1.79821116707903528209e+09,17,'over','','Ren against Sora','Ren wins by the verdict.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "duels" VALUES('dirpattc5atazfqa','shiken',1,'skill','{"game_master": true}','{"keys": {"a": "2819b3570b87015931b7613f922014f5f9cc436edd59726c", "b": "43b1a8d55259bb3d245374bf0106f0609b31736fb54e165a", "table": "f3a03ca2ad1a39d6f4fc6d55e371701280cb629aaea107ef"}, "salts": {"a": "5cbe06bd9e5530f32424f5eaa3c8637e46bdad47a5ab48c3", "b": "8c9a1c1e4193b7b24847c9b66c054eafa0caa40459088781"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821116019412374493e+09,1.7982111672856152057e+09,10,'over','','Ren against Sora','Ren wins by the verdict.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "duels" VALUES('lus3de4akhh3lcup','sumai',1,'skill','{"game_master": true}','{"keys": {"a": "ad6335f3e9a085a5c0eaa3d9b96d16803ee77b320883c677", "b": "95fad22e595b78ba16d27689ac277a5f7b38be061e0d57eb", "table": "21ba7b6d5e6e93184e0b3cafbf33684f744d0a080f1e135a"}, "salts": {"a": "1f5a93c1a3b3a9c3720df3cb3af8c90034c9bd520441c286", "b": "66bdab30972a836c2c9d3b26a80ed8b4ae172112dedbccbb"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821116024920392038e+09,1.79821116762797737122e+09,14,'over','','Ren against Sora','Sora wins, and Ren is thrown.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "duels" VALUES('5c7fkxb7eaugbdvo','romance',1,'skill','{"game_master": true}','{"keys": {"a": "e139823b25663fc4bc1e945cfb475d73b217a1a9abf43ceb", "b": "d3200029f157dff5e38b23809285b000e48e8a65c9b97c78", "table": "78be5ecc5b4df838606451019afd6a723871594905191bf5"}, "salts": {"a": "a41ac5634539f290c415d583753b1fd9097af9c88fcdb5c1", "b": "5f853e685811aa00860331b66243abb7fa74004f19111fdc"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821116030502462391e+09,1.79821116794275283811e+09,14,'over','','Ren and Sora','Neither finds the words, and it fades.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "duels" VALUES('3im3qwwgob66xa5e','l5r3',1,'practice','{"computer": "novice"}','{"keys": {"a": "902bd10fc4619d5c3edd61f78b4ebd0fe7418e59ffcd37c9", "b": "80b17a1f792c4f65b04cde402c295202f1625ab71b7754a8", "table": "4cf0a4288bdae5aca2d5f56ab015a43978e82dce923ca4c9"}, "salts": {"a": "ac67a16b4edac24cdd31aa0cba5cf4fb7f2293df0ec6326d", "b": "53b507ce95d18266baa244cbac4843aacc327b658b724a28"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821116797502303123e+09,1.79821117050511646269e+09,2,'assessment','a','Ren against Matsukaze','Waiting for Ren.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "duels" VALUES('fwbttlcmpslho2jz','hachigoku',1,'skill','{}','{"keys": {"a": "3cfca46f393d7da61a4be1de830f2cc43706d2a487ec9aae", "b": "924a02182ad362e83f48f795e576d0feef761108b7226b11", "table": "79c17ce97ae589c3bd7f71e0589758dda0d683fc6dd0ee6c"}, "salts": {"a": "989f91aecd87049358e1fb28421bba07fb8f7d2ac7297c42", "b": "01b42cfc1e555b7a6528aa3e7ef2195baa8de3caae52496c"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821116799004602432e+09,1.79821116802470159527e+09,3,'assessment','b','Ren against Sora','Waiting for Sora.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "duels" VALUES('airorr266ojwgigb','l5r3',1,'skill','{"game_master": true}','{"keys": {"a": "00e59cb7aa6420605c2807d9356b332f5322125aca694d10", "b": "60449e51078ff3257c757216b5662bdc3fe434cb4f280984", "table": "ad476bf12dbd86a343d0808204b62c25be4dcdd509df5666"}, "salts": {"a": "2d2f9f315afd5db35a4fd6e86099e408339b7438b9ec09d8", "b": "ba689ab0d11b3aca0c37069f0d78b620df497abba7a9b9f9"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821116921482300758e+09,1.79821117009641981126e+09,13,'over','','Ren against Sora','Sora wins, with the first hit.','632ypsjbumt62ma5','qbfny46sulpiyiud','vmgafttlloj2jzyu',NULL,NULL,NULL);
INSERT INTO "duels" VALUES('7avs7o7hmtdxfxwa','l5r3',1,'skill','{"game_master": true}','{"keys": {"a": "32bda2d29544e096e62f22dd5dcd609bd48daeb143e9b4e0", "b": "339694fa69b950ebda715eea536b65ac52fbbdf65757236c", "table": "9e78bb13ade98f6c1dfa2a0e8d9bd9e9a4a7655b124ac528"}, "salts": {"a": "748bfacb7e45d87c1453726950d580aaf201d5dc30c0aa04", "b": "48a38f0a3ad640e830429fc26c6a31497243c85f660b076f"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821117035332798958e+09,1.7982111703617918491e+09,1,'challenge','b','A challenge from Taka','The challenge awaits an answer.','632ypsjbumt62ma5','onho5bvyh6y3uh7b','qbfny46sulpiyiud',NULL,NULL,NULL);
INSERT INTO "duels" VALUES('fjlrnlwd2eoqmpy7','l5r3',1,'skill','{"game_master": true}','{"keys": {"a": "4d5a4752b68a84b4632c6bf6e7a0e4bff36908624363454f", "b": "c565803d9b08a3845e11ac34feea7a4e2118160afc7fa854", "table": "eaf0de79c5af691da1d3899f11e253ac93404e439055ea93"}, "salts": {"a": "6a421990b81fe45db04e45eb796086ff572914bdf816c8f8", "b": "5df599eb96fa2f31324e2df00509a49cd6c5d684c5487708"}, "seeds": {}, "moved": false}',NULL,NULL,0,1.79821117066535139088e+09,1.79821117087898755073e+09,3,'stand','a,b','Sora against Taka','Waiting for Sora and Taka.','632ypsjbumt62ma5','vmgafttlloj2jzyu','onho5bvyh6y3uh7b','t2vfnqmmrjwwdwcv',1,1);
CREATE TABLE entrants (
	tournament_id VARCHAR NOT NULL, 
	seed INTEGER NOT NULL, 
	member_id VARCHAR NOT NULL, 
	out BOOLEAN NOT NULL, 
	PRIMARY KEY (tournament_id, seed), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('t2vfnqmmrjwwdwcv',0,'qbfny46sulpiyiud',0);
INSERT INTO "entrants" VALUES('t2vfnqmmrjwwdwcv',1,'vmgafttlloj2jzyu',0);
INSERT INTO "entrants" VALUES('t2vfnqmmrjwwdwcv',2,'onho5bvyh6y3uh7b',0);
CREATE TABLE ledger (
	member_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	day INTEGER NOT NULL, 
	what VARCHAR NOT NULL, 
	amount INTEGER NOT NULL, 
	whom VARCHAR NOT NULL, 
	why VARCHAR NOT NULL, 
	duel_id VARCHAR, 
	PRIMARY KEY (member_id, number), 
	FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "ledger" VALUES('qbfny46sulpiyiud',1,1,'wounds',16,'','Taken against Sora','airorr266ojwgigb');
INSERT INTO "ledger" VALUES('qbfny46sulpiyiud',2,1,'glory',1,'','Against Sora, for the duel','airorr266ojwgigb');
INSERT INTO "ledger" VALUES('vmgafttlloj2jzyu',1,1,'glory',1,'','Against Ren, for the duel','airorr266ojwgigb');
INSERT INTO "ledger" VALUES('vmgafttlloj2jzyu',2,1,'glory',2,'','Against Ren, for winning','airorr266ojwgigb');
INSERT INTO "ledger" VALUES('qbfny46sulpiyiud',3,2,'wounds',-16,'','A new day',NULL);
INSERT INTO "ledger" VALUES('qbfny46sulpiyiud',4,2,'wounds',3,'','By decree',NULL);
CREATE TABLE links (
	hash VARCHAR NOT NULL, 
	duel_id VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	player_id VARCHAR, 
	salt VARCHAR, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(duel_id) REFERENCES duels (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('e8d6f5f899a9b52e43b142d9b2e1c82b3b3edf76b3cda731760429252218837e','qwpbuiwfy7ex4gs6','invite-a',NULL,NULL);
INSERT INTO "links" VALUES('92d04e96cd18dec4237360aafbcb7a7d61c6601bfe8f1e6fb0e1d9bbf07a088e','qwpbuiwfy7ex4gs6','invite-b',NULL,NULL);
INSERT INTO "links" VALUES('f6e3be91553cc3da2084104e8e3f1892d255f8353229b5caac46d6387648c384','qwpbuiwfy7ex4gs6','gm',NULL,NULL);
INSERT INTO "links" VALUES('037756dcdcb1bf5b6e4431685e4289e644d2da1acc7e845fa87545f6175e0b68','qwpbuiwfy7ex4gs6','a',NULL,NULL);
INSERT INTO "links" VALUES('3e5663386eb1300eba111060bed0988c92a6cff1ab80d132e24db0ee586a64c3','qwpbuiwfy7ex4gs6','b',NULL,NULL);
INSERT INTO "links" VALUES('a4799c4822bea39511ad8a7085d5d6565f2a45d2d9ab19794bd91261f45d567b','pamgbhncxfvmqvha','invite-a',NULL,NULL);
INSERT INTO "links" VALUES('aa2678346fbae73ad5d97e71efea6693609cac9df699a234b8056a0ed8416119','pamgbhncxfvmqvha','invite-b',NULL,NULL);
INSERT INTO "links" VALUES('331d0347ddd19a82285429186578376dec104558d50a6415b1e5f1a7b554818e','pamgbhncxfvmqvha','gm',NULL,NULL);
INSERT INTO "links" VALUES('c970b7487d50c6e13fd1423a2307fe1b344ba2fb3467a3a4b8cd6b5bdb07fa0c','pamgbhncxfvmqvha','a',NULL,NULL);
INSERT INTO "links" VALUES('84b744dc9433ca741b32be498369f7ca06586bce9a49a4912753c9fee4e6d1c0','pamgbhncxfvmqvha','b',NULL,NULL);
INSERT INTO "links" VALUES('a2b5587ef233c0e638b3397206420b9d6b65478b7c946c18e6a4f44bb8e3e694','bxgtb6y4kawskiei','invite-a',NULL,NULL);
INSERT INTO "links" VALUES('44ec2b06ef1c400914bd077dd1d4cb393ef7ae6cea83d72c3661736e66d78b02','bxgtb6y4kawskiei','invite-b',NULL,NULL);
INSERT INTO "links" VALUES('b921a3e913ba312d1439603362aea3e51c96f37f6199553f2719529d3a131fb8','bxgtb6y4kawskiei','gm',NULL,NULL);
INSERT INTO "links" VALUES('ccfebfb95569d93d374c9621eb4c3acc45e84f9c578b495fafda14c9d9c82eff','bxgtb6y4kawskiei','a',NULL,NULL);
INSERT INTO "links" VALUES('32f3ce3cb66acc70c30dc331920f072fb87d7fc16bec67ef4fc3fc309ffe0e6f','bxgtb6y4kawskiei','b',NULL,NULL);
INSERT INTO "links" VALUES('94ec26179197412e59cf02bd3c1de9e6eb19ff0e2391908217b737354434bf27','takp2aisefsfzdo3','invite-a',NULL,NULL);
INSERT INTO "links" VALUES('59970ff8d8f804f9f03d530d5ef9be793b8536f2c935c7fb38f113dd3353f2ce','takp2aisefsfzdo3','invite-b',NULL,NULL);
INSERT INTO "links" VALUES('6b60ec24311270b69aa859d1acb35ffb661fc58060254ec54d5e504318275a99','takp2aisefsfzdo3','gm',NULL,NULL);
INSERT INTO "links" VALUES('4b7c277c628e0070821ed6a14ddd37b0f977030f866e4a2964f0d7287f344507','takp2aisefsfzdo3','a',NULL,NULL);
INSERT INTO "links" VALUES('b0b14de8ecee82adea3abefb5f72dc9030367d0b06fc9dc7cf6af0c15fc1c8b8','takp2aisefsfzdo3','b',NULL,NULL);
INSERT INTO "links" VALUES('1d8a4538f99d418f82ec909616ef8fdc05fdf4bb693d15949e5321cce71eb88c','atyrwy7mjwarhxye','invite-a',NULL,NULL);
INSERT INTO "links" VALUES('16215e2a148ee1bf51a261f5535aeb1d47e0596855253067283fde9a64d41cd4','atyrwy7mjwarhxye','invite-b',NULL,NULL);
INSERT INTO "links" VALUES('efcb7c6d474975b14c3c9e5bb79ddbd32682f7288195c1245a6d370b3295a26e','atyrwy7mjwarhxye','gm',NULL,NULL);
INSERT INTO "links" VALUES('8a4a5fc4fc223c80f4669094ce79759ee3031cc34f9917e18e9dbfc56afeb05c','atyrwy7mjwarhxye','a',NULL,NULL);
INSERT INTO "links" VALUES('cf394904da55bfe2a2633192e984ad4ab6fb2563ca0c1210a56e8981bfb26b06','atyrwy7mjwarhxye','b',NULL,NULL);
INSERT INTO "links" VALUES('be09d18926e5db72a3bfc35ce401e6fde0cfa24c60047306de0892111b001749','dirpattc5atazfqa','invite-a',NULL,NULL);
INSERT INTO "links" VALUES('93a638850f6a8bff2a37f4a627936393168b1b62a7357ce70f25eb607a6a555d','dirpattc5atazfqa','invite-b',NULL,NULL);
INSERT INTO "links" VALUES('4e022d869662ffaae01182d7d602a7ab8b51a7b40c1bef014ad8a4bc413bdb32','dirpattc5atazfqa','gm',NULL,NULL);
INSERT INTO "links" VALUES('90a354999f997fffc1bc36eec831599d4c8112caa69d0c5f4efec46eb4054736','dirpattc5atazfqa','a',NULL,NULL);
INSERT INTO "links" VALUES('f1b7f2f1524673b5b129e7f29ae87f79b7d029a4ae10fa2e008f429b1c7d7954','dirpattc5atazfqa','b',NULL,NULL);
INSERT INTO "links" VALUES('db7a2e656cd8b09fa4100631ecb1d2eef6278dc9de5f3afa9db5d6e3d60c45b1','lus3de4akhh3lcup','invite-a',NULL,NULL);
INSERT INTO "links" VALUES('27824ecb2c4606d74f1e9a4197793eef94c3e4613e561efdd99ecb308192226c','lus3de4akhh3lcup','invite-b',NULL,NULL);
INSERT INTO "links" VALUES('6dc5a022fa411daa96c401cebcd009ca446d08666c84f9824af9f3e19408077b','lus3de4akhh3lcup','gm',NULL,NULL);
INSERT INTO "links" VALUES('6df9974fde8ec305e5fa0b2ca9085091c1b9f633e91bccd171edbac386b3e628','lus3de4akhh3lcup','a',NULL,NULL);
INSERT INTO "links" VALUES('12202ee5a1faf11695d8bc80febdcdf34d0e4bbddef2cdc9e21cd7707d88261e','lus3de4akhh3lcup','b',NULL,NULL);
INSERT INTO "links" VALUES('745fdd2595c98e4510a17274839d927f2ec62777e4d29e1a57c59913aa9fa893','5c7fkxb7eaugbdvo','invite-a',NULL,NULL);
INSERT INTO "links" VALUES('b6898d4f9825fcf8240b9f232827aa25c65633b2a40ec5aca81ab235455c8c12','5c7fkxb7eaugbdvo','invite-b',NULL,NULL);
INSERT INTO "links" VALUES('4e1b33b3ef3aa03e5724f9688888b82b17afe8196f54b2556989e335be9a3fdb','5c7fkxb7eaugbdvo','gm',NULL,NULL);
INSERT INTO "links" VALUES('18ffcb956d182514076612137bda3cb2d09bab2c6f5671239fd082a349ceeba2','5c7fkxb7eaugbdvo','a',NULL,NULL);
INSERT INTO "links" VALUES('4b60e0bb53cfe2a0fe1b9324d98f7d84097880df0482aaec5d53f7fc6f03a97a','5c7fkxb7eaugbdvo','b',NULL,NULL);
INSERT INTO "links" VALUES('1e615e518ef9291f4b0035f6eada72a8c59e9c3742f4ec27d4b9a26605fc4931','3im3qwwgob66xa5e','a',NULL,NULL);
INSERT INTO "links" VALUES('eed454011187c8affbc95d58532efe06a7abaa0de30e82656dce814a1f186456','fwbttlcmpslho2jz','invite-b',NULL,NULL);
INSERT INTO "links" VALUES('ee1ae53077b9b09772187825ad5989b90f26dd8b5605443e4b11ec401366c805','fwbttlcmpslho2jz','a',NULL,NULL);
INSERT INTO "links" VALUES('352843636caa7ebdc6908cd3c51c0b6554ae022dc4df26924cd4809ef02f47b8','fwbttlcmpslho2jz','b',NULL,NULL);
CREATE TABLE logs (
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	folded VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE matches (
	tournament_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	a INTEGER, 
	b INTEGER, 
	winner INTEGER, 
	duel_id VARCHAR, 
	outcome VARCHAR NOT NULL, 
	draws INTEGER NOT NULL, 
	PRIMARY KEY (tournament_id, round, place), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "matches" VALUES('t2vfnqmmrjwwdwcv',1,0,0,NULL,0,NULL,'bye',0);
INSERT INTO "matches" VALUES('t2vfnqmmrjwwdwcv',1,1,1,2,NULL,'fjlrnlwd2eoqmpy7','',0);
CREATE TABLE members (
	id VARCHAR NOT NULL, 
	campaign_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	player VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	computer VARCHAR NOT NULL, 
	retired BOOLEAN NOT NULL, 
	sheet JSON, 
	offer JSON, 
	returned TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('qbfny46sulpiyiud','632ypsjbumt62ma5',1,'Ren','heron','player-vkt6v33ryd72hxzo','',0,'{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4, "sincerity": 3}, "armor": "none", "weapon": "katana", "wounds": 3, "honor": 3.5, "glory": 0.1, "status": 1.0}',NULL,NULL);
INSERT INTO "members" VALUES('vmgafttlloj2jzyu','632ypsjbumt62ma5',2,'Sora','pine','player-ic2kiryb4slvaba7','',0,'{"name": "Sora", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4, "sincerity": 3}, "armor": "none", "weapon": "katana", "honor": 5.0, "glory": 0.3, "status": 3.0}',NULL,NULL);
INSERT INTO "members" VALUES('onho5bvyh6y3uh7b','632ypsjbumt62ma5',3,'Taka','hawk','player-co4ml3txsx4bptav','',0,'{"name": "Taka", "traits": {"reflexes": 3, "awareness": 3, "stamina": 3, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 4, "sincerity": 3}, "armor": "none", "weapon": "katana", "status": 1.0}',NULL,NULL);
INSERT INTO "members" VALUES('ke4e5q5dswm6h5my','632ypsjbumt62ma5',4,'Oni','','player-hlxoajeep4cwc5mc','novice',0,'{"name": "Oni", "traits": {"reflexes": 3, "awareness": 3, "stamina": 3, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 3, "sincerity": 3}, "armor": "none", "weapon": "katana", "status": 1.0}',NULL,NULL);
CREATE TABLE moves (
	duel_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	prompt VARCHAR, 
	PRIMARY KEY (duel_id, number), 
	FOREIGN KEY(duel_id) REFERENCES duels (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',1,'a assess','a1');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',2,'b assess','b1');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',3,'a dice 9,9,6,8,3,2,5,4',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',4,'b dice 1,8,2,7,8,4',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',5,'a stand trait=void first=a','a3');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',6,'b stand trait=void','b3');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',7,'a focus','a4');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',8,'a dice 4,7,2,8,1,1,5',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',9,'b focus','b4');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',10,'b dice 3,8,1,5,2,3,1',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',11,'a focus','a6');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',12,'a dice 2,5,1,4,7,6,8',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',13,'b focus','b6');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',14,'b dice 9,9,7,10+1,4,6,7',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',15,'a call','a8');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',16,'b strike','b8');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',17,'b dice 3,9,7,9,7,8,7',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',18,'b dice 5,1,6,2,9',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',19,'a endure','a9');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',20,'a strike','a10');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',21,'a dice 5,3,6,1,6,10+10+9,3,10+6',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',22,'a dice 7,10+2,3,8,3',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',23,'b endure','b11');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',24,'a dice 10+9,10+10+6,3,6',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',25,'b dice 7,3,10+3,9',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',26,'a attack','a14');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',27,'a dice 10,2,7',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',28,'b attack','b13');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',29,'b dice 10,3,8,8',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',30,'a attack','a16');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',31,'a dice 4,1,9',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',32,'b attack','b15');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',33,'b dice 1,8,10,2',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',34,'a attack','a18');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',35,'a dice 4,2,5',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',36,'b attack','b17');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',37,'b dice 10,2,3,6',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',38,'a attack','a20');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',39,'a dice 3,8,2',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',40,'b attack','b19');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',41,'b dice 3,4,7,2',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',42,'a attack','a22');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',43,'a dice 1,2,7',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',44,'b attack','b21');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',45,'b dice 10,7,8,3',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',46,'a attack','a24');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',47,'a dice 7,1,9',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',48,'b attack','b23');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',49,'b dice 1,3,5,7',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',50,'a attack','a26');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',51,'a dice 10,5,3',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',52,'b attack','b25');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',53,'b dice 3,2,7,5',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',54,'a attack','a28');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',55,'a dice 10,7,9',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',56,'b attack','b27');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',57,'b dice 10,3,1,6',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',58,'a attack','a30');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',59,'a dice 1,6,1',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',60,'b attack','b29');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',61,'b dice 3,9,3,3',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',62,'a attack','a32');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',63,'a dice 6,3,7',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',64,'b attack','b31');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',65,'b dice 6,4,7,3',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',66,'a attack','a34');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',67,'a dice 4,3,8',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',68,'b attack','b33');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',69,'b dice 3,3,3,8',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',70,'a attack','a36');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',71,'a dice 6,4,10',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',72,'b attack','b35');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',73,'b dice 9,2,4,9',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',74,'a attack','a38');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',75,'a dice 1,10,6',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',76,'b attack','b37');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',77,'b dice 1,4,1,7',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',78,'a attack','a40');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',79,'a dice 2,7,5',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',80,'b attack','b39');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',81,'b dice 6,2,2,8',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',82,'a attack','a42');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',83,'a dice 2,6,10',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',84,'b attack','b41');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',85,'b dice 10,5,4,7',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',86,'a attack','a44');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',87,'a dice 1,4,4',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',88,'b attack','b43');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',89,'b dice 7,2,8,3',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',90,'a attack','a46');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',91,'a dice 7,6,10',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',92,'b attack','b45');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',93,'b dice 9,2,8,7',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',94,'a attack','a48');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',95,'a dice 7,9,6',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',96,'b attack','b47');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',97,'b dice 9,10,1,4',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',98,'a attack','a50');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',99,'a dice 8,10,2',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',100,'b attack','b49');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',101,'b dice 7,7,5,4',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',102,'a attack','a52');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',103,'a dice 10,1,7',NULL);
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',104,'b attack','b51');
INSERT INTO "moves" VALUES('qwpbuiwfy7ex4gs6',105,'b dice 7,1,9,4',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',1,'a assess','a1');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',2,'b assess','b1');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',3,'a dice 4,10+8,6,8,3,10+2,9,6',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',4,'b dice 7,8,1,8,2,3',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',5,'a stand','a3');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',6,'b stand','b3');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',7,'a dice 3,1,9,2,7,10+1,10+2,8,8',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',8,'b dice 5,2,3,8,1,10+4,7,5',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',9,'a strike','a5');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',10,'a dice 7,7,9,2,9,9,2,5,9',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',11,'a dice 10+8,9,6,7,5',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',12,'b endure','b5');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',13,'b strike','b6');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',14,'b dice 5,6,2,5,6,4,1,8',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',15,'a dice 3,1,8,9',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',16,'b dice 4,3,2,4',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',17,'a attack','a9');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',18,'a dice 10,8,3',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',19,'b attack','b9');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',20,'b dice 8,1,4,7',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',21,'a attack','a11');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',22,'a dice 3,2,6',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',23,'b attack','b11');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',24,'b dice 4,4,4,5',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',25,'a attack','a13');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',26,'a dice 6,2,9',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',27,'b attack','b13');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',28,'b dice 3,2,8,8',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',29,'a attack','a15');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',30,'a dice 10,3,10',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',31,'b attack','b15');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',32,'b dice 8,9,8,2',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',33,'a attack','a17');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',34,'a dice 9,8,2',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',35,'b attack','b17');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',36,'b dice 3,6,9,3',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',37,'a attack','a19');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',38,'a dice 5,5,8',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',39,'b attack','b19');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',40,'b dice 8,10,9,3',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',41,'a attack','a21');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',42,'a dice 1,3,8',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',43,'b attack','b21');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',44,'b dice 7,3,10,7',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',45,'a attack','a23');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',46,'a dice 4,7,8',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',47,'b attack','b23');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',48,'b dice 10,5,3,9',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',49,'a attack','a25');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',50,'a dice 7,6,10',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',51,'b attack','b25');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',52,'b dice 6,10,7,8',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',53,'a attack','a27');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',54,'a dice 8,5,5',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',55,'b attack','b27');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',56,'b dice 2,10,7,8',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',57,'a attack','a29');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',58,'a dice 1,10,2',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',59,'b attack','b29');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',60,'b dice 3,7,9,10',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',61,'a attack','a31');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',62,'a dice 6,6,7',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',63,'b attack','b31');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',64,'b dice 5,1,5,5',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',65,'a attack','a33');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',66,'a dice 9,10,1',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',67,'b attack','b33');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',68,'b dice 5,9,9,7',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',69,'a attack','a35');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',70,'a dice 9,5,9',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',71,'b attack','b35');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',72,'b dice 1,4,7,5',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',73,'a attack','a37');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',74,'a dice 8,9,2',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',75,'b attack','b37');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',76,'b dice 8,7,5,6',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',77,'a attack','a39');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',78,'a dice 4,1,5',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',79,'b attack','b39');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',80,'b dice 4,6,4,1',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',81,'a attack','a41');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',82,'a dice 6,8,7',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',83,'b attack','b41');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',84,'b dice 3,2,3,5',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',85,'a attack','a43');
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',86,'a dice 10,8,7',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',87,'a dice 6,7,1,3,8',NULL);
INSERT INTO "moves" VALUES('pamgbhncxfvmqvha',88,'b endure','b43');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',1,'a assess','a1');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',2,'b assess','b1');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',3,'a dice 8,3,6,9,2',NULL);
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',4,'b dice 3,8,1,5',NULL);
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',5,'a stand first=a','a3');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',6,'b stand','b3');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',7,'a focus','a4');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',8,'b focus','b4');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',9,'a focus','a5');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',10,'b call','b5');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',11,'a strike','a6');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',12,'a dice 6,1,1,4,6',NULL);
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',13,'b strike','b6');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',14,'b dice 4,4,4,10+10+9',NULL);
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',15,'b dice 7,9,8,2,3,1,7,5',NULL);
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',16,'a endure','a8');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',17,'a dice 9,1',NULL);
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',18,'b dice 10,3,2',NULL);
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',19,'a attack','a10');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',20,'a dice 6,8,5',NULL);
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',21,'b attack','b10');
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',22,'b dice 3,1,7,8',NULL);
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',23,'b dice 4,8,5,5,4',NULL);
INSERT INTO "moves" VALUES('bxgtb6y4kawskiei',24,'a endure','a12');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',1,'a element air','a1');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',2,'b element void','b1');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',3,'a assess','a2');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',4,'b assess','b2');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',5,'a dice 7,6,3',NULL);
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',6,'b dice 4,1',NULL);
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',7,'a stand first=a','a4');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',8,'b stand','b4');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',9,'a focus','a5');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',10,'b focus','b5');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',11,'a call','a6');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',12,'b strike','b6');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',13,'b dice 5,4,5',NULL);
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',14,'b dice 5,2',NULL);
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',15,'b endure','b9');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',16,'a strike','a7');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',17,'a dice 6,4,5',NULL);
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',18,'a dice 3,4,8,8,5',NULL);
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',19,'b endure','b10');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',20,'a focus','a10');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',21,'b call','b11');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',22,'a strike','a11');
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',23,'a dice 1,7,5',NULL);
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',24,'a dice 10+8,9,1,2',NULL);
INSERT INTO "moves" VALUES('takp2aisefsfzdo3',25,'b endure','b12');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',1,'a assess','a1');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',2,'b assess','b1');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',3,'a dice 2,9,9,2,5,2,10+10+2,4',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',4,'b dice 1,5,1,7,10+9,10+5',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',5,'a stand trait=void first=a','a3');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',6,'b stand trait=void','b3');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',7,'a focus','a4');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',8,'a dice 7,8,4,8,10+4,10+5,7',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',9,'b focus','b4');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',10,'b dice 2,4,3,7,4,4,9',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',11,'a focus','a6');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',12,'a dice 1,7,10+10+4,10+3,6,9,1',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',13,'b focus','b6');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',14,'b dice 8,4,6,8,8,10+9,6',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',15,'a call','a8');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',16,'a strike','a9');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',17,'b strike','b8');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',18,'a dice 9,9,6,2,1,3,6,10+10+3',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',19,'b dice 9,10+9,1,8,7,9,5',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',20,'a dice 5,9,9,7,9,4,5',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',21,'b dice 9,1,4,2,1,10+3',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',22,'a tie','a11');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',23,'b claim','b10');
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',24,'panel dice 9,10+2,5',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',25,'panel dice 8,1,9',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',26,'panel dice 7,3,5',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',27,'a dice 8,7,2',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',28,'b dice 10,4',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',29,'a dice 4,9,1',NULL);
INSERT INTO "moves" VALUES('atyrwy7mjwarhxye',30,'b dice 10,3',NULL);
INSERT INTO "moves" VALUES('dirpattc5atazfqa',1,'a stand first=a','a1');
INSERT INTO "moves" VALUES('dirpattc5atazfqa',2,'b stand','b1');
INSERT INTO "moves" VALUES('dirpattc5atazfqa',3,'a focus','a2');
INSERT INTO "moves" VALUES('dirpattc5atazfqa',4,'b call','b2');
INSERT INTO "moves" VALUES('dirpattc5atazfqa',5,'a strike','a3');
INSERT INTO "moves" VALUES('dirpattc5atazfqa',6,'b strike','b3');
INSERT INTO "moves" VALUES('dirpattc5atazfqa',7,'a dice 4,8,4',NULL);
INSERT INTO "moves" VALUES('dirpattc5atazfqa',8,'b dice 3,3',NULL);
INSERT INTO "moves" VALUES('dirpattc5atazfqa',9,'panel dice 3,5,1',NULL);
INSERT INTO "moves" VALUES('dirpattc5atazfqa',10,'panel dice 8,7,10+1',NULL);
INSERT INTO "moves" VALUES('dirpattc5atazfqa',11,'panel dice 5,4,4',NULL);
INSERT INTO "moves" VALUES('dirpattc5atazfqa',12,'a dice 7,8,2',NULL);
INSERT INTO "moves" VALUES('dirpattc5atazfqa',13,'b dice 6,10',NULL);
INSERT INTO "moves" VALUES('dirpattc5atazfqa',14,'a dice 8,7,8',NULL);
INSERT INTO "moves" VALUES('dirpattc5atazfqa',15,'b dice 8,4',NULL);
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',1,'a pray','a1');
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',2,'b abstain','b1');
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',3,'a dice 9,7,10',NULL);
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',4,'a assess','a3');
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',5,'b assess','b2');
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',6,'a dice 4,5,7',NULL);
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',7,'b dice 2,6',NULL);
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',8,'a stand first=a','a5');
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',9,'b stand','b4');
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',10,'a focus','a6');
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',11,'b call','b5');
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',12,'a strike','a7');
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',13,'b strike','b6');
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',14,'a dice 2,1',NULL);
INSERT INTO "moves" VALUES('lus3de4akhh3lcup',15,'b dice 8,8',NULL);
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',1,'a advance','a1');
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',2,'b return','b1');
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',3,'a dice 3,1,8',NULL);
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',4,'b dice 8,8',NULL);
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',5,'b stand first=b','b3');
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',6,'b focus','b4');
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',7,'a focus','a3');
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',8,'b focus','b5');
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',9,'a focus','a4');
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',10,'b call','b6');
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',11,'a strike','a5');
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',12,'b strike','b7');
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',13,'a dice 7,3,3',NULL);
INSERT INTO "moves" VALUES('5c7fkxb7eaugbdvo',14,'b dice 2,4',NULL);
INSERT INTO "moves" VALUES('fwbttlcmpslho2jz',1,'a assess','a1');
INSERT INTO "moves" VALUES('airorr266ojwgigb',1,'a assess','a1');
INSERT INTO "moves" VALUES('airorr266ojwgigb',2,'b assess','b1');
INSERT INTO "moves" VALUES('airorr266ojwgigb',3,'a dice 10+9,4,3,4,2,2,4',NULL);
INSERT INTO "moves" VALUES('airorr266ojwgigb',4,'b dice 8,10+3,1,1,4,1,9',NULL);
INSERT INTO "moves" VALUES('airorr266ojwgigb',5,'a stand trait=void','a3');
INSERT INTO "moves" VALUES('airorr266ojwgigb',6,'b stand trait=void first=b','b3');
INSERT INTO "moves" VALUES('airorr266ojwgigb',7,'b focus','b4');
INSERT INTO "moves" VALUES('airorr266ojwgigb',8,'b dice 8,8,1,1,6,5,2',NULL);
INSERT INTO "moves" VALUES('airorr266ojwgigb',9,'a focus','a4');
INSERT INTO "moves" VALUES('airorr266ojwgigb',10,'a dice 3,1,1,10+9,9,9,6',NULL);
INSERT INTO "moves" VALUES('airorr266ojwgigb',11,'b focus','b6');
INSERT INTO "moves" VALUES('airorr266ojwgigb',12,'b dice 3,1,7,7,2,5,9',NULL);
INSERT INTO "moves" VALUES('airorr266ojwgigb',13,'a focus','a6');
INSERT INTO "moves" VALUES('airorr266ojwgigb',14,'a dice 5,7,8,5,4,3,6',NULL);
INSERT INTO "moves" VALUES('airorr266ojwgigb',15,'b focus','b8');
INSERT INTO "moves" VALUES('airorr266ojwgigb',16,'b dice 8,5,3,8,9,5,3',NULL);
INSERT INTO "moves" VALUES('airorr266ojwgigb',17,'a focus','a8');
INSERT INTO "moves" VALUES('airorr266ojwgigb',18,'a dice 4,3,3,3,4,4,10+2',NULL);
INSERT INTO "moves" VALUES('airorr266ojwgigb',19,'b strike','b10');
INSERT INTO "moves" VALUES('airorr266ojwgigb',20,'b dice 10+3,7,7,5,10+4,5,1',NULL);
INSERT INTO "moves" VALUES('airorr266ojwgigb',21,'b dice 9,7,4,1,7',NULL);
INSERT INTO "moves" VALUES('airorr266ojwgigb',22,'a endure','a10');
INSERT INTO "moves" VALUES('3im3qwwgob66xa5e',1,'b assess','b1');
INSERT INTO "moves" VALUES('fjlrnlwd2eoqmpy7',1,'a assess','a1');
INSERT INTO "moves" VALUES('fjlrnlwd2eoqmpy7',2,'b assess','b1');
INSERT INTO "moves" VALUES('fjlrnlwd2eoqmpy7',3,'a dice 5,4,7,6,7,2,7',NULL);
INSERT INTO "moves" VALUES('fjlrnlwd2eoqmpy7',4,'b dice 6,3,9,9,1,7,8',NULL);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	receiver_id VARCHAR NOT NULL, 
	message JSON NOT NULL, 
	tries INTEGER NOT NULL, 
	due FLOAT NOT NULL, 
	FOREIGN KEY(receiver_id) REFERENCES receivers (id) ON DELETE CASCADE
);
CREATE TABLE player_tokens (
	hash VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "player_tokens" VALUES('48107d520107c2b440da74102fbe333c3e404d5a7832981f8766049bc30e0cdf','gy3ax6ygo6e7wfmg');
INSERT INTO "player_tokens" VALUES('d4efd834973f7058126fdd8640c1def19627ccdcbbe6448d2f37fe59ce0cfe36','gbptkwtpaoda74rb');
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	created FLOAT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('gy3ax6ygo6e7wfmg',1.79821116806772923462e+09);
INSERT INTO "players" VALUES('gbptkwtpaoda74rb',1.79821117031120014193e+09);
CREATE TABLE posts (
	duel_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	id VARCHAR NOT NULL, 
	seat VARCHAR NOT NULL, 
	at INTEGER NOT NULL, 
	with_move BOOLEAN NOT NULL, 
	text TEXT NOT NULL, 
	edited BOOLEAN NOT NULL, 
	created FLOAT NOT NULL, written INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (duel_id, number), 
	UNIQUE (duel_id, id), 
	FOREIGN KEY(duel_id) REFERENCES duels (id) ON DELETE CASCADE
);
INSERT INTO "posts" VALUES('qwpbuiwfy7ex4gs6',1,'pzs5s44s7ieabv43','a',0,0,'The *first* light. 刀',0,1.79821116041826486583e+09,20);
INSERT INTO "posts" VALUES('pamgbhncxfvmqvha',1,'ts5rbu6jatnxcp6m','a',0,0,'The *first* light. 刀',0,1.79821116405930018426e+09,20);
INSERT INTO "posts" VALUES('bxgtb6y4kawskiei',1,'mchpoldzflrqltqq','a',0,0,'The *first* light. 刀',0,1.79821116576945066447e+09,20);
INSERT INTO "posts" VALUES('takp2aisefsfzdo3',1,'utl3b2bxyzkp3njp','a',0,0,'The *first* light. 刀',0,1.79821116615242433548e+09,20);
INSERT INTO "posts" VALUES('atyrwy7mjwarhxye',1,'27dyy2cscilupkya','a',0,0,'The *first* light. 刀',0,1.79821116663207817079e+09,20);
INSERT INTO "posts" VALUES('dirpattc5atazfqa',1,'uppmwuwvhd2wpf72','a',0,0,'The *first* light. 刀',0,1.798211167114770174e+09,20);
INSERT INTO "posts" VALUES('lus3de4akhh3lcup',1,'xrvrhgdpvahdjmlt','a',0,0,'The *first* light. 刀',0,1.7982111673174929619e+09,20);
INSERT INTO "posts" VALUES('5c7fkxb7eaugbdvo',1,'thux24cd7x3qpbq5','a',0,0,'The *first* light. 刀',0,1.79821116765843868256e+09,20);
INSERT INTO "posts" VALUES('airorr266ojwgigb',1,'6e5qdzurtu3aor7d','a',0,1,'Ren bows.',0,1.79821116934839200967e+09,9);
CREATE TABLE receivers (
	id VARCHAR NOT NULL, 
	duel_id VARCHAR NOT NULL, 
	seat VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	discord_id VARCHAR NOT NULL, 
	link VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	token VARCHAR, 
	quiet_until FLOAT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(duel_id) REFERENCES duels (id) ON DELETE CASCADE
);
CREATE TABLE roles (
	player_id VARCHAR NOT NULL, 
	duel_id VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	PRIMARY KEY (player_id, duel_id, role), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(duel_id) REFERENCES duels (id) ON DELETE CASCADE
);
CREATE TABLE rolls (
	log_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	sent VARCHAR NOT NULL, 
	made FLOAT NOT NULL, 
	roll JSON NOT NULL, 
	PRIMARY KEY (log_id, number), 
	FOREIGN KEY(log_id) REFERENCES logs (id) ON DELETE CASCADE
);
CREATE TABLE seats (
	duel_id VARCHAR NOT NULL, 
	seat VARCHAR NOT NULL, 
	sheet JSON NOT NULL, 
	status VARCHAR NOT NULL, 
	note TEXT NOT NULL, 
	late_strike BOOLEAN NOT NULL, 
	wants_pause BOOLEAN NOT NULL, 
	orders JSON, computer VARCHAR DEFAULT '' NOT NULL, 
	PRIMARY KEY (duel_id, seat), 
	FOREIGN KEY(duel_id) REFERENCES duels (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('qwpbuiwfy7ex4gs6','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('qwpbuiwfy7ex4gs6','b','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 2, "stamina": 2, "willpower": 2, "agility": 4, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4}, "armor": "light", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('pamgbhncxfvmqvha','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('pamgbhncxfvmqvha','b','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 2, "stamina": 2, "willpower": 2, "agility": 4, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4}, "armor": "light", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('bxgtb6y4kawskiei','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('bxgtb6y4kawskiei','b','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 2, "stamina": 2, "willpower": 2, "agility": 4, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4}, "armor": "light", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('takp2aisefsfzdo3','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('takp2aisefsfzdo3','b','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 2, "stamina": 2, "willpower": 2, "agility": 4, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4}, "armor": "light", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('atyrwy7mjwarhxye','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('atyrwy7mjwarhxye','b','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 2, "stamina": 2, "willpower": 2, "agility": 4, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4}, "armor": "light", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('dirpattc5atazfqa','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('dirpattc5atazfqa','b','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 2, "stamina": 2, "willpower": 2, "agility": 4, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4}, "armor": "light", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('lus3de4akhh3lcup','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('lus3de4akhh3lcup','b','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 2, "stamina": 2, "willpower": 2, "agility": 4, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4}, "armor": "light", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('5c7fkxb7eaugbdvo','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('5c7fkxb7eaugbdvo','b','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 2, "stamina": 2, "willpower": 2, "agility": 4, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4}, "armor": "light", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('3im3qwwgob66xa5e','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('3im3qwwgob66xa5e','b','{"name": "Matsukaze", "traits": {"reflexes": 3, "awareness": 3, "stamina": 3, "willpower": 2, "agility": 4, "intelligence": 2, "strength": 2, "perception": 3, "void": 3}, "skills": {"iaijutsu": 5, "kenjutsu": 3, "courtier": 1, "sincerity": 2}, "emphases": {"iaijutsu": ["focus"]}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null','novice');
INSERT INTO "seats" VALUES('fwbttlcmpslho2jz','b','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 2, "stamina": 2, "willpower": 2, "agility": 4, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4}, "armor": "light", "weapon": "katana"}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('fwbttlcmpslho2jz','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'{"focus_until": 20, "boost_from": null, "assess_raises": 0, "deny": 0, "ask": [], "trait": "weakest", "first": "me", "element": "best", "void_on": ["focus", "strike", "wounds"], "keep_void": 0, "strike_raises": 0, "shot": 0, "flourish": false, "spare": false, "concede_if": {}, "accept": true, "full_attack": false, "attack_raises": 0, "forfeit_when": "never", "lines": {"call": ["Now."]}, "call_back": false}','');
INSERT INTO "seats" VALUES('airorr266ojwgigb','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4, "sincerity": 3}, "armor": "none", "weapon": "katana", "honor": 3.5, "status": 1.0}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('airorr266ojwgigb','b','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4, "sincerity": 3}, "armor": "none", "weapon": "katana", "honor": 5.0, "status": 3.0}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('7avs7o7hmtdxfxwa','a','{"name": "Taka", "traits": {"reflexes": 3, "awareness": 3, "stamina": 3, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 4, "sincerity": 3}, "armor": "none", "weapon": "katana", "status": 1.0}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('fjlrnlwd2eoqmpy7','a','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4, "sincerity": 3}, "armor": "none", "weapon": "katana", "honor": 5.0, "glory": 0.3, "status": 3.0}','seated','',0,0,'null','');
INSERT INTO "seats" VALUES('fjlrnlwd2eoqmpy7','b','{"name": "Taka", "traits": {"reflexes": 3, "awareness": 3, "stamina": 3, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 4, "sincerity": 3}, "armor": "none", "weapon": "katana", "status": 1.0}','seated','',0,0,'null','');
CREATE TABLE tournaments (
	id VARCHAR NOT NULL, 
	campaign_id VARCHAR NOT NULL, 
	"plan" JSON NOT NULL, 
	stage VARCHAR NOT NULL, 
	created FLOAT NOT NULL, 
	champion VARCHAR, 
	PRIMARY KEY (id), 
	FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE
);
INSERT INTO "tournaments" VALUES('t2vfnqmmrjwwdwcv','632ypsjbumt62ma5','{"name": "The Cup", "rules": "l5r3", "stakes": "skill", "terms": {}, "format": "knockout", "seeding": "hand", "draw": "again", "restore": "all", "rounds": 0}','running',1.79821117053350567815e+09,NULL);
CREATE TABLE turns (
	duel_id VARCHAR NOT NULL, 
	seat VARCHAR NOT NULL, 
	prompt VARCHAR NOT NULL, 
	deadline FLOAT, 
	remind_at FLOAT, 
	paused_with FLOAT, since FLOAT DEFAULT '0' NOT NULL, think_at FLOAT, 
	PRIMARY KEY (duel_id, seat), 
	FOREIGN KEY(duel_id) REFERENCES duels (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('3im3qwwgob66xa5e','a','a1',NULL,NULL,NULL,1.79821116798384428021e+09,NULL);
INSERT INTO "turns" VALUES('fwbttlcmpslho2jz','b','b1',NULL,NULL,NULL,1.79821116799999928476e+09,NULL);
INSERT INTO "turns" VALUES('7avs7o7hmtdxfxwa','b','',NULL,NULL,NULL,1.79821117036199378969e+09,NULL);
INSERT INTO "turns" VALUES('fjlrnlwd2eoqmpy7','a','a3',NULL,NULL,NULL,1.79821117087919425964e+09,NULL);
INSERT INTO "turns" VALUES('fjlrnlwd2eoqmpy7','b','b3',NULL,NULL,NULL,1.79821117087919425964e+09,NULL);
CREATE INDEX ix_roles_duel_id ON roles (duel_id);
CREATE INDEX ix_links_duel_id ON links (duel_id);
CREATE INDEX ix_turns_deadline ON turns (deadline);
CREATE INDEX ix_turns_remind_at ON turns (remind_at);
CREATE INDEX ix_receivers_duel_id ON receivers (duel_id);
CREATE INDEX ix_receivers_address ON receivers (address);
CREATE INDEX ix_receivers_token ON receivers (token);
CREATE INDEX ix_logs_folded ON logs (folded);
CREATE INDEX ix_duels_campaign_id ON duels (campaign_id);
CREATE INDEX ix_duels_member_a ON duels (member_a);
CREATE INDEX ix_duels_member_b ON duels (member_b);
CREATE INDEX ix_duels_tournament_id ON duels (tournament_id);
CREATE INDEX ix_turns_think_at ON turns (think_at);
CREATE INDEX ix_campaign_roles_campaign_id ON campaign_roles (campaign_id);
CREATE INDEX ix_campaign_links_campaign_id ON campaign_links (campaign_id);
CREATE INDEX ix_members_campaign_id ON members (campaign_id);
CREATE INDEX ix_tournaments_campaign_id ON tournaments (campaign_id);
CREATE INDEX ix_entrants_member_id ON entrants (member_id);
CREATE INDEX ix_matches_outcome ON matches (tournament_id, outcome);
DELETE FROM "sqlite_sequence";
COMMIT;
