BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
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
	summary VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (rematch_of)
);
INSERT INTO "duels" VALUES('4pv4xzczdvi5ea4f','l5r3',1,'first-blood','{}','{"keys": {"a": "cb79bf5449d1da8839d7104b51f649f8e439a03c3527a728", "b": "cf2e25ea5d11ac48e419120f09d3afc8476d136ae4a5ba7e", "table": "d8c4d2cbf84563600c33e969247c4af5eec500d08fbe96ca"}, "salts": {"a": "e740f200e608dc9937f3ba87641c0f6b1d1b2c697b533af2", "b": "f55bc1eca637c9475804829d30fce66e1c6afd4c9a512311"}, "seeds": {}}',NULL,NULL,0,1.79820580126417040823e+09,1.79820580170662403102e+09,13,'over','','Ren against Sora','Sora wins by first blood.');
INSERT INTO "duels" VALUES('xsvcnk2onkufbyjg','hachigoku',1,'skill','{"game_master": true}','{"keys": {"a": "055a42b98371dcc2372dba6c4e0a61d17c12670625c64711", "b": "a6d2098b1a37351a851df6632cfef1425d245e0baddbd0e6", "table": "42be9cfa1e9ee3d4b0c1c18d2131663673f2df1c3a9aa860"}, "salts": {"a": "570c002a002034e9d736f505026761235fe4410f2b48ba1b", "b": "2f0cc49a9532a1ab0e526491f56b6a2e207a96ee2929f7b2"}, "seeds": {}}',NULL,NULL,0,1.79820580173084783553e+09,1.79820580176183938978e+09,4,'assessment','b','Ren against Sora','Waiting for Sora.');
INSERT INTO "duels" VALUES('y44of7v2qwznno24','l5r3',1,'practice','{"computer": "novice"}','{"keys": {"a": "e39d6d494f22c25b08c7d29d58100a561a474e8e6c69254b", "b": "6278d834fe62728355f83c53037d65411d20738bef179c7a", "table": "252c1943d4c7a7a01de55a609a611a6ac671b3fd0c97cbbb"}, "salts": {"a": "2d0e9b47adb5d31d69bd15f5421a4a666487757df3605121", "b": "7d801c39c776b06bddf134ae3eb5ba6b693d916488642402"}, "seeds": {}}',NULL,NULL,0,1.79820580178248238568e+09,1.79820580207046580318e+09,4,'stand','a','Ren against Matsukaze','Waiting for Ren.');
INSERT INTO "duels" VALUES('m4d7ofc5z2ainyid','l5r4',1,'practice','{}','{"keys": {"a": "bc8c7ba47a0d873c96709c81b8510ee095d0b5266d64c50d", "b": "6391f2f8d4b0bda72ee78900c7c6026bbacf9127b8ff4479", "table": "e919b54d530d05d57a03146e50df2a4248d9fc8b364bd8a8"}, "salts": {"a": "8ec6d548c4e204ed6ada203ad1f307c5f6253f8fe300d483", "b": "35b9e14eb77ae9e99cdd1cee1a02c5ca4a4bea1b4b416705"}, "seeds": {}}',NULL,NULL,0,1.79820580207865905763e+09,1.79820580208187127111e+09,1,'challenge','b','A challenge from Ren','The challenge awaits an answer.');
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
INSERT INTO "links" VALUES('b439d6dd60d2a701df9bdc96a2223aa51416c395e2301c6484ace786799698f9','4pv4xzczdvi5ea4f','invite-b',NULL,NULL);
INSERT INTO "links" VALUES('cb86431ef6c80e89b6dd1c8efabcc07be2165c000c881c02dc7d6ce20a3bb10d','4pv4xzczdvi5ea4f','a',NULL,NULL);
INSERT INTO "links" VALUES('00848053d3565b4f965d4dfc3332887a9427dafe3b62f406026b89772ec4c934','4pv4xzczdvi5ea4f','b',NULL,NULL);
INSERT INTO "links" VALUES('0855e5f5d8d725f9232fb5b477d4bccdce4343d16a9cc1e544361659a7566fea','xsvcnk2onkufbyjg','invite-a',NULL,NULL);
INSERT INTO "links" VALUES('72374e20448b4c5ddf99ade60dcad66ff0680007526d41312b53a373c21ad553','xsvcnk2onkufbyjg','invite-b',NULL,NULL);
INSERT INTO "links" VALUES('3cea8c6c971fa440429e53ef5f97ca5993146bbfdd8c17389c6edd897403532a','xsvcnk2onkufbyjg','gm',NULL,NULL);
INSERT INTO "links" VALUES('db29fecb4f1c45f990f4494b2a0a61b6b50c14bc5ebd8cb9be4b2c413810c18f','xsvcnk2onkufbyjg','a',NULL,NULL);
INSERT INTO "links" VALUES('6728cdeb117499e75d1778b7099462f205f618799b1d47713bd689360609ce6f','xsvcnk2onkufbyjg','b',NULL,NULL);
INSERT INTO "links" VALUES('c5e1e62c1b10624a8280351be2aefd7c0e82e74e30cbdea8480a32a502d8e3a1','y44of7v2qwznno24','a',NULL,NULL);
INSERT INTO "links" VALUES('61e3be054cc7479d3203690fe07841b037c5f868f918f4ecd75f15975da5b6d7','m4d7ofc5z2ainyid','invite-b',NULL,NULL);
INSERT INTO "links" VALUES('3a53f59d6217494e2c63116457a79ac3b27a26c765c598dbe99d95693da2a30f','m4d7ofc5z2ainyid','a',NULL,NULL);
CREATE TABLE logs (
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	folded VARCHAR NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "logs" VALUES('obemwgeo7xwqhct4','x2cgmm4ranbzjo6m','Ren','ren');
CREATE TABLE moves (
	duel_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	prompt VARCHAR, 
	PRIMARY KEY (duel_id, number), 
	FOREIGN KEY(duel_id) REFERENCES duels (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',1,'a assess','a1');
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',2,'b assess','b1');
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',3,'a dice 5,2,4,5,9,10+6,4,2',NULL);
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',4,'b dice 6,3,5,9,9,5',NULL);
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',5,'a stand trait=void first=a','a3');
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',6,'b stand trait=void','b3');
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',7,'a focus','a4');
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',8,'a dice 3,6,2,2,8,3,7',NULL);
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',9,'b focus','b4');
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',10,'b dice 4,7,8,6,1,8,10+6',NULL);
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',11,'a focus','a6');
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',12,'a dice 2,6,10+2,9,9,3,1',NULL);
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',13,'b focus','b6');
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',14,'b dice 2,5,4,2,6,9,10+4',NULL);
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',15,'a call','a8');
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',16,'b strike','b8');
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',17,'b dice 8,10+5,2,6,5,1,3',NULL);
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',18,'b dice 8,8,6,10+4,1',NULL);
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',19,'a endure','a9');
INSERT INTO "moves" VALUES('4pv4xzczdvi5ea4f',20,'a yield',NULL);
INSERT INTO "moves" VALUES('xsvcnk2onkufbyjg',1,'a assess','a1');
INSERT INTO "moves" VALUES('y44of7v2qwznno24',1,'b assess','b1');
INSERT INTO "moves" VALUES('y44of7v2qwznno24',2,'a assess','a1');
INSERT INTO "moves" VALUES('y44of7v2qwznno24',3,'a dice 9,3,3,5,2,4,6,8',NULL);
INSERT INTO "moves" VALUES('y44of7v2qwznno24',4,'b dice 5,1,9,6,7,5',NULL);
INSERT INTO "moves" VALUES('y44of7v2qwznno24',5,'b stand trait=reflexes','b3');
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
INSERT INTO "player_tokens" VALUES('1be98c8fd503d797e6d671a91fff95a230afb9c5d6a3afa767cb4c43a363e87c','x2cgmm4ranbzjo6m');
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	created FLOAT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('x2cgmm4ranbzjo6m',1.79820580214441609386e+09);
CREATE TABLE posts (
	duel_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	id VARCHAR NOT NULL, 
	seat VARCHAR NOT NULL, 
	at INTEGER NOT NULL, 
	with_move BOOLEAN NOT NULL, 
	text TEXT NOT NULL, 
	edited BOOLEAN NOT NULL, 
	created FLOAT NOT NULL, 
	PRIMARY KEY (duel_id, number), 
	UNIQUE (duel_id, id), 
	FOREIGN KEY(duel_id) REFERENCES duels (id) ON DELETE CASCADE
);
INSERT INTO "posts" VALUES('4pv4xzczdvi5ea4f',1,'2fmvkdno7ctwqw4h','a',0,1,'The *first* light. 刀',0,1.79820580134433150292e+09);
INSERT INTO "posts" VALUES('xsvcnk2onkufbyjg',1,'vbhypt5ac54eebtm','a',0,1,'Ren waits.',0,1.79820580176136541371e+09);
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
INSERT INTO "rolls" VALUES('obemwgeo7xwqhct4',1,'3uapgsiom5rerh4l',1.79820580214843940732e+09,'{"purpose": "Etiquette", "pool": "5k3", "dice": ["5", "3", "7", "7", "9"], "kept": [2, 3, 4], "total": 23, "base_tn": null, "raises": 0, "tn": null}');
CREATE TABLE seats (
	duel_id VARCHAR NOT NULL, 
	seat VARCHAR NOT NULL, 
	sheet JSON NOT NULL, 
	status VARCHAR NOT NULL, 
	note TEXT NOT NULL, 
	late_strike BOOLEAN NOT NULL, 
	wants_pause BOOLEAN NOT NULL, 
	orders JSON, 
	PRIMARY KEY (duel_id, seat), 
	FOREIGN KEY(duel_id) REFERENCES duels (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('4pv4xzczdvi5ea4f','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null');
INSERT INTO "seats" VALUES('4pv4xzczdvi5ea4f','b','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 2, "stamina": 2, "willpower": 2, "agility": 4, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4}, "armor": "light", "weapon": "katana"}','seated','',0,0,'null');
INSERT INTO "seats" VALUES('xsvcnk2onkufbyjg','b','{"name": "Sora", "traits": {"reflexes": 3, "awareness": 2, "stamina": 2, "willpower": 2, "agility": 4, "intelligence": 2, "strength": 2, "perception": 2, "void": 3}, "skills": {"iaijutsu": 4}, "armor": "light", "weapon": "katana"}','seated','',0,0,'null');
INSERT INTO "seats" VALUES('xsvcnk2onkufbyjg','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'{"focus_until": 20, "boost_from": null, "assess_raises": 0, "deny": 0, "ask": [], "trait": "weakest", "first": "me", "element": "best", "void_on": ["focus", "strike", "wounds"], "keep_void": 0, "strike_raises": 0, "shot": 0, "flourish": false, "spare": false, "concede_if": {}, "accept": true, "full_attack": false, "attack_raises": 0, "forfeit_when": "never", "lines": {}, "call_back": false}');
INSERT INTO "seats" VALUES('y44of7v2qwznno24','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null');
INSERT INTO "seats" VALUES('y44of7v2qwznno24','b','{"name": "Matsukaze", "traits": {"reflexes": 4, "awareness": 2, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 4, "void": 5}, "skills": {"iaijutsu": 4, "kenjutsu": 3, "courtier": 1, "sincerity": 2}, "emphases": {"iaijutsu": ["focus"]}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null');
INSERT INTO "seats" VALUES('m4d7ofc5z2ainyid','a','{"name": "Ren", "traits": {"reflexes": 3, "awareness": 3, "stamina": 2, "willpower": 2, "agility": 3, "intelligence": 2, "strength": 2, "perception": 2, "void": 2}, "skills": {"iaijutsu": 5}, "armor": "none", "weapon": "katana"}','seated','',0,0,'null');
CREATE TABLE turns (
	duel_id VARCHAR NOT NULL, 
	seat VARCHAR NOT NULL, 
	prompt VARCHAR NOT NULL, 
	deadline FLOAT, 
	remind_at FLOAT, 
	paused_with FLOAT, 
	PRIMARY KEY (duel_id, seat), 
	FOREIGN KEY(duel_id) REFERENCES duels (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('xsvcnk2onkufbyjg','b','b1',NULL,NULL,NULL);
INSERT INTO "turns" VALUES('y44of7v2qwznno24','a','a3',NULL,NULL,NULL);
INSERT INTO "turns" VALUES('m4d7ofc5z2ainyid','b','',NULL,NULL,NULL);
CREATE INDEX ix_roles_duel_id ON roles (duel_id);
CREATE INDEX ix_links_duel_id ON links (duel_id);
CREATE INDEX ix_turns_deadline ON turns (deadline);
CREATE INDEX ix_turns_remind_at ON turns (remind_at);
CREATE INDEX ix_receivers_duel_id ON receivers (duel_id);
CREATE INDEX ix_receivers_address ON receivers (address);
CREATE INDEX ix_receivers_token ON receivers (token);
CREATE INDEX ix_logs_folded ON logs (folded);
DELETE FROM "sqlite_sequence";
COMMIT;
