"""The statements that every move runs. SQLAlchemy writes each once, and it then goes straight to the driver.

Running one through SQLAlchemy costs several times what the database does. The price is that values are not converted:
JSON must be cast to text, and SQLite gives a boolean as 0 or 1.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from sqlalchemy import Connection, Dialect
from sqlalchemy.exc import DBAPIError

Values = Mapping[str, Any]


class Prepared:
    def __init__(self, statement: Any, columns: Iterable[str] | None = None) -> None:
        """`columns` are those that an insert or an update sets."""
        self._statement, self._columns = statement, None if columns is None else list(columns)
        self._written: dict[str, tuple[str, Callable[[Values], Any]]] = {}

    def _for(self, dialect: Dialect) -> tuple[str, Callable[[Values], Any]]:
        if dialect.name not in self._written:
            compiled = self._statement.compile(dialect=dialect, column_keys=self._columns)
            fixed, order = compiled.params, compiled.positiontup

            def bound(values: Values) -> Any:
                given = {**fixed, **values}
                return given if order is None else [given[name] for name in order]

            self._written[dialect.name] = str(compiled), bound
        return self._written[dialect.name]

    def run(self, connection: Connection, *each: Values) -> list[Any]:
        """Once for each set of values. Returns the rows of the last."""
        (sql, bound), cursor = self._for(connection.dialect), connection.connection.cursor()
        driver_error = connection.dialect.loaded_dbapi.Error
        try:
            for values in each:
                cursor.execute(sql, bound(values))
            return list(cursor.fetchall()) if cursor.description else []
        except driver_error as problem:
            raise DBAPIError.instance(sql, None, problem, driver_error) from None
        finally:
            cursor.close()
