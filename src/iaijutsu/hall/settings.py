"""What the operator decides about notices."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from ..errors import IaijutsuError
from ..text import listed, quoted

DISCORD = tuple(
    f"https://{host}/api/webhooks/"
    for host in ("discord.com", "ptb.discord.com", "canary.discord.com", "discordapp.com")
)


@dataclass(frozen=True)
class Settings:
    url: str = ""  # the public address, for links in notices
    webhook_hosts: tuple[str, ...] = DISCORD
    smtp: str = ""
    mail_from: str = ""

    def __post_init__(self) -> None:
        for address in filter(None, (self.url, *self.webhook_hosts)):
            if not _place(address):
                raise IaijutsuError(f"{quoted(address)} is not an address such as https://duels.example.")
        if self.smtp and not (_place(self.smtp, ("smtp", "smtps"), login=True) and self.mail_from and self.url):
            raise IaijutsuError(
                "Mail needs --smtp as smtp://USER:PASSWORD@HOST:PORT or smtps://…, --mail-from and --url."
            )

    def check_webhook(self, address: str) -> None:
        place = _place(address)
        for allowed in filter(None, map(_place, self.webhook_hosts)):
            if place and place[:3] == allowed[:3] and place[3].startswith(allowed[3]):
                return
        raise IaijutsuError(f"This server sends notices only to addresses that start {listed(self.webhook_hosts)}.")


def _place(
    address: str, schemes: tuple[str, ...] = ("http", "https"), login: bool = False
) -> tuple[str, str, int | None, str] | None:
    """None for anything that two parsers might read differently."""
    try:
        parts = urlsplit(address)
        place = parts.scheme, parts.hostname or "", parts.port, parts.path
    except ValueError:
        return None
    odd = len(address) > 500 or not (address.isascii() and address.isprintable()) or bool(set(address) & set(" \\#"))
    odd = odd or ".." in parts.path or "%" in parts.path or ("@" in parts.netloc and not login)
    return place if parts.scheme in schemes and place[1] and not odd else None
