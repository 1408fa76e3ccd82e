"""Style sheets and scripts. Their address changes whenever they do, so a browser need ask for each only once."""

import hashlib
from pathlib import Path

FOLDER = Path(__file__).parent / "static"
ADDRESS = "/assets/" + hashlib.sha256(b"".join(path.read_bytes() for path in sorted(FOLDER.iterdir()))).hexdigest()[:10]
