from typing import Annotated

import typer

from .common import AsJson, emit, say


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="P", min=0, max=65535, help="0 picks a free one.")] = 8000,
    db: Annotated[str | None, typer.Option(metavar="PATH_OR_URL", help="An SQLite file, made if need be.")] = None,
    workers: Annotated[int, typer.Option(metavar="N", min=1, max=64)] = 1,
    url: Annotated[str, typer.Option(envvar="IAIJUTSU_URL", help="The public address, for links.")] = "",
    webhook_host: Annotated[
        list[str] | None,
        typer.Option(envvar="IAIJUTSU_WEBHOOK_HOSTS", metavar="URL", help="Where notices may go, in place of Discord."),
    ] = None,
    smtp: Annotated[
        str, typer.Option(envvar="IAIJUTSU_SMTP", metavar="URL", help="smtp://USER:PASSWORD@HOST:587")
    ] = "",
    mail_from: Annotated[str, typer.Option(envvar="IAIJUTSU_MAIL_FROM", metavar="ADDRESS")] = "",
    as_json: AsJson = False,
) -> None:
    """Run the web table."""
    from ..hall.database import Database, default_path
    from ..hall.settings import DISCORD, Settings
    from ..web import server

    hosts = tuple(each if "://" in each else f"https://{each}" for each in webhook_host or DISCORD)
    settings = Settings(url, hosts, smtp, mail_from)
    database = Database(db or default_path())

    def ready(address: str) -> None:
        if as_json:
            emit({"address": address, "database": str(database.path)})
        else:
            say(f"Iaijutsu is at {address}\nDuels are kept in {database.path}\nCtrl+C stops it.")

    server.serve(database, settings, host, port, workers, ready)
