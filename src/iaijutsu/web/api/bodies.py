"""The shapes of the JSON API, for checking requests and for OpenAPI."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from ... import rules
from ...brackets.plan import CHOICES
from ...sheets.strength import STRENGTHS, USUAL_STRENGTH
from ...strategy.orders import Orders

Duelist = Literal["a", "b"]
SheetBody = Annotated[
    dict[str, Any] | str,
    Field(
        description="A sheet as JSON, or the text of a stat block or of a sheet's file.",
        examples=[{"name": "Akemi", "traits": {"void": 3}, "skills": {"iaijutsu": 3}}],
    ),
]
Say = Annotated[str | None, Field(description="In-character prose.")]
Seed = Annotated[
    str | None, Field(description="Stirred into the dice. A seat's first counts, if it is before the first roll.")
]
LateStrike = Annotated[
    bool, Field(description="Offer the late strike after losing first blood, instead of yielding at once.")
]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Challenge(Request):
    rules: str = Field(rules.DEFAULT, examples=list(rules.RULESETS))
    stakes: str = "practice"
    sheet: SheetBody | None = Field(None, description="The challenger's. A game master sends none.")
    terms: dict[str, Any] | None = None
    orders: Orders | None = None
    say: Say = None
    late_strike: LateStrike = False


class Practice(Request):
    rules: str = Field(rules.DEFAULT, examples=list(rules.RULESETS))
    computer: str = Field(USUAL_STRENGTH, examples=list(STRENGTHS))


class Acceptance(Request):
    invite: str | None = Field(None, description="Needless with a token that is invited, as in a campaign.")
    sheet: SheetBody | None = Field(None, description="Left out in a campaign, whose roster has it.")
    seed: Seed = None
    orders: Orders | None = None
    say: Say = None
    late_strike: LateStrike = False


class Declining(Request):
    invite: str | None = None
    say: Say = None


class MoveBody(Request):
    prompt: str | None = Field(None, max_length=100, description="The id of the prompt that this answers.")
    move: str = Field(description="As a record writes it, without the seat.", examples=["focus"])
    say: Say = None
    seed: Seed = None
    seat: Duelist | None = Field(None, description="The same as `seat` in the address.")


class PostBody(Request):
    say: str
    key: str = Field("", max_length=100, description="The same text sent twice with the same key is posted once.")


class Edit(Request):
    say: str


class Review(Request):
    approve: bool
    note: str = Field("", description="Why it is returned. Only its player sees this.")


class SeedBody(Request):
    seed: str


class Pause(Request):
    pause: bool


class LateStrikeBody(Request):
    late_strike: LateStrike


class Notices(Request):
    webhook: str = ""
    discord_id: str = ""
    email: str = ""


class Entrant(Request):
    sheet: SheetBody
    computer: bool | str | None = Field(False, description="True, or a strength: novice, adept or master.")
    player: str | None = Field(None, description="Entrants with the same player share one token.")


class PlanBody(Request):
    name: str = "A tournament"
    rules: str = Field(rules.DEFAULT, examples=list(rules.RULESETS))
    stakes: str = "practice"
    format: str | None = Field(None, examples=list(CHOICES["format"]))
    terms: dict[str, Any] | None = None
    seeding: str | None = Field(None, examples=list(CHOICES["seeding"]))
    draw: str | None = Field(None, examples=list(CHOICES["draw"]))
    restore: str | None = Field(None, examples=list(CHOICES["restore"]))
    rounds: int | None = Field(None, description="Of a Swiss.")


class TournamentBody(PlanBody):
    entrants: list[Entrant] = Field(description="From 2 to 256, in the order of their seeds.")


class Start(Request):
    entrants: list[str] | None = Field(None, description="Characters' ids, in the order of their seeds.")


class Absence(Request):
    name: str
    duel: str
    forfeit: bool = Field(False, description="Otherwise standing orders play the rest of that duel.")


class Withdrawal(Request):
    name: str


class SheetCheck(Request):
    sheet: SheetBody
    rules: str = Field(rules.DEFAULT, examples=list(rules.RULESETS))
    terms: dict[str, Any] | None = None


class QuestionBody(BaseModel):
    text: str
    line: int | None = Field(description="In the text that was sent, from 1.")
    key: str | None = Field(description="The value that it may concern, such as `skills.iaijutsu`.")


class DifferenceBody(QuestionBody):
    stated: str
    ours: str


class Reading(BaseModel):
    questions: list[QuestionBody]
    differences: list[DifferenceBody] = Field(description="Numbers that the sheet states, and ours where they differ.")
    assumed: list[str]
    not_understood: list[str]


HowRead = Annotated[
    Reading | None, Field(description="For a sheet that was sent as a stat block or another program's file.")
]


class ItemBody(BaseModel):
    name: str
    text: str
    ruling: str = Field(description="Ours, where the rules leave it open.")


class DiceBody(BaseModel):
    dice: dict[str, str | int] = Field(description="Each roll's pool, and numbers such as the TN to be hit.")
    dice_parts: dict[str, list[dict[str, str]]] = Field(description="The `name` and `amount` of each one's parts.")
    applied: list[ItemBody]
    does_not_matter: list[ItemBody]
    not_applied: list[ItemBody]


class CheckedSheet(DiceBody):
    sheet: dict[str, Any]
    reading: Reading
    lines: dict[str, int] = Field(description="The line that each value came from.")
    bbcode: str
    markdown: str


class Entered(BaseModel):
    name: str
    token: str | None = Field(description="Their seat's in each of their duels; null for the computer.")
    reading: HowRead = None


class Proclaimed(BaseModel):
    id: str
    token: str = Field(description="The game master's, here and in every duel.")
    entrants: list[Entered]


class MatchBody(BaseModel, extra="allow"):
    round: int
    a: str | None
    b: str | None
    winner: str | None
    outcome: str | None = Field(description="won, drawn, lot, seed, bye, walkover or void; null until it is decided.")
    duel: str | None = Field(description="The id of its latest duel.")
    duels: list[str]


class BracketBody(BaseModel, extra="allow"):
    id: str
    name: str
    stage: Literal["waiting", "running", "over"]
    champion: str | None
    matches: list[MatchBody]
    standings: list[dict[str, Any]] = Field(description="Empty in a knockout.")


class Refusal(BaseModel):
    detail: str


InWords = Annotated[list[str] | None, Field(description="What the standing orders will do, in plain sentences.")]


class Issued(BaseModel):
    id: str
    token: str = Field(description="The challenger's, or the game master's.")
    invite: str | None = Field(description="The invitation to seat b; null if the computer sits there.")
    invites: dict[Duelist, str] = Field(description="Each empty seat's invitation.")
    reading: HowRead = None
    orders_in_words: InWords = None


class Rematch(BaseModel):
    id: str
    token: str | None = Field(description="The challenger's or the game master's; null for one who is invited.")
    invite: str | None = Field(description="The invitation to accept, or to pass on.")
    invites: dict[Duelist, str]


class Token(BaseModel):
    token: str


class Accepted(Token):
    reading: HowRead = None
    orders_in_words: InWords = None


class OrdersPreview(BaseModel):
    orders_in_words: list[str]


class ResultBody(BaseModel):
    winner: Duelist | None
    reason: str


class RollBody(BaseModel, extra="allow"):
    seat: str
    purpose: str
    total: int
    success: bool | None = None
    pool: str | None = Field(None, description="Left out for those who may not know it.")
    tn: int | None = Field(None, description="Null when there is none; left out for those who may not know it.")


class FieldBody(BaseModel):
    name: str
    kind: Literal["flag", "count", "pick", "list", "text"]
    label: str
    help: str
    usage: str
    required: bool
    bare: bool = Field(description="Its value is written without `name=`. A flag is written as its name alone.")
    default: bool | int | str | list[str] = Field(description="What leaving it out means.")
    suggested: bool | int | str | list[str]
    technique: str | None = Field(description="The one that it declares.")
    least: int | None = Field(description="Of a count.")
    most: int | None = Field(description="Of a count; of a list, how many of its choices can matter.")
    dice: list[str] = Field(description="If there are any, the text is exactly `most` of these, joined by commas.")
    choices: dict[str, str] = Field(description="Each value, and how to say it. A list's are joined by commas.")


class LimitBody(BaseModel):
    weights: dict[str, int] = Field(description="By field. A flag counts as 1, and so does a technique that is used.")
    most: int = Field(description="The weighted sum may not pass this.")
    when: dict[str, Any] = Field(description="It holds only when these fields have these values.")
    why: str


class ChoiceBody(BaseModel):
    move: str = Field(description="With every field as suggested.")
    stem: str = Field(description="The move before any field is added.")
    label: str
    help: str
    grave: bool = Field(description="It cannot be taken back and costs dearly, so ask first.")
    warning: str
    fields: list[FieldBody]
    limits: list[LimitBody]


class PromptBody(BaseModel):
    id: str
    moves: list[str] = Field(description="Some legal moves, ready to send. The usual one is first.")
    choices: list[ChoiceBody] = Field(description="Each choice in words, with the fields that it takes.")


class AdviceBody(BaseModel):
    rolls: dict[str, dict[str, Any]] = Field(description="For each offered move that rolls: its `chance`, and `exact`.")
    estimate: dict[str, float] | None = Field(description="The estimated chances of `a`, `b` and a `draw`.")
    moves: dict[str, dict[str, float]] = Field(description="The same for each move worth weighing, the best first.")
    mix: dict[str, float] = Field(description="How often to make each move. A secret choice may need several.")
    ranks: dict[str, tuple[int, int]] = Field(description="The least and most that each of the other’s probably is.")


class SettingBody(BaseModel):
    kind: str = Field(description="campaign or tournament.")
    id: str
    name: str
    scene: str | None = Field(description="The id of the one that led to the duel.")


class ViewBody(BaseModel, extra="allow"):
    id: str
    reader: str
    rules: str
    stakes: str
    terms: dict[str, Any]
    stage: str
    waiting: list[str]
    tn: int | None
    result: ResultBody | None
    summary: str
    sides: dict[Duelist, dict[str, Any]]
    rolls: list[RollBody]
    events: list[dict[str, Any]]
    earlier_posts: bool = Field(description="Whether earlier posts were left out of `events`.")
    prompt: PromptBody | None
    proof: dict[str, Any] = Field(description="The hashes that were committed to, and the seeds.")
    clock: dict[str, Any] | None = Field(description="`deadlines` in Unix seconds, `paused` and `asking_to_pause`.")
    orders: Orders | None = Field(None, description="A duelist's own.")
    orders_in_words: InWords = None
    late_strike: bool | None = Field(None, description="A duelist's own wish; null where it cannot arise.")
    rematch: str | None = Field(description="The id of one that has been offered.")
    setting: SettingBody | None = Field(description="Where it is fought; null for a duel that stands alone.")
    asides: list[ChoiceBody] = Field(description="What the reader may do out of turn, such as forfeit.")
