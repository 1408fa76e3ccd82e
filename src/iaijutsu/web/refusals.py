"""Every refusal as a readable `detail` for programs, or a page for people."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import OperationalError
from starlette.exceptions import HTTPException

from ..errors import IaijutsuError
from ..hall.errors import NotFound, NotYours, TooLate
from ..text import printable
from .visit import render

_STATUS: dict[type, int] = {NotFound: 404, NotYours: 403, TooLate: 409}


def status_of(problem: IaijutsuError) -> int:
    return _STATUS.get(type(problem), 422)


def _refuse(request: Request, problem: Exception) -> Response:
    status, detail, headers = 503, "The database did not answer, so nothing was changed. Try again.", None
    if isinstance(problem, IaijutsuError):
        status, detail = status_of(problem), str(problem)
    elif isinstance(problem, HTTPException):
        status, headers = problem.status_code, problem.headers
        detail = "There is nothing at this address." if status == 404 else problem.detail
    elif isinstance(problem, RequestValidationError):
        faults = (
            f"{'.'.join(map(str, each['loc'][1:] or each['loc']))[:80]}: {each['msg']}" for each in problem.errors()[:5]
        )
        status, detail = 422, f"The request is not as expected. {'; '.join(faults)}."
        if any(each["type"] == "json_invalid" or each["loc"] == ("body",) for each in problem.errors()):
            detail = "The body must be a JSON object, sent as application/json."
    if request.url.path.startswith(("/api/", "/healthz")):
        return JSONResponse({"detail": printable(detail)}, status, headers)
    return render("refused.html", status, detail=detail)


def install(app: FastAPI) -> None:
    for kind in (IaijutsuError, HTTPException, RequestValidationError, OperationalError):
        app.add_exception_handler(kind, _refuse)
