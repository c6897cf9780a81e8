// Made by tools/page.py from the host's types.

declare namespace Host {
  type Action = {
    id: string;
    label: string;
    is_enabled: boolean;
    key: string;
    description: string;
    question: Confirmation | null;
    picture: string;
    colour: Colour | null;
  };
  type Arrival = {
    key: string;
    languages: ReadonlyArray<string>;
    memo?: string;
  };
  type BoardState = {
    columns: number;
    rows: number;
    lines: Record<string, Colour | null>;
    boxes: Record<string, Colour>;
    wants_boxes: boolean;
    refusal: string;
    shows_coordinates: boolean;
  };
  type CardMessage = {
    kicker: string;
    title: string;
    body: string;
    primary: Action | null;
    secondary: Action | null;
    third: Action | null;
    offer: Action | null;
    second_offer: Action | null;
    answers: ReadonlyArray<Action>;
    face: Face | null;
    tone: Tone;
    is_spoken: boolean;
    stars: ReadonlyArray<StarNote>;
  };
  type ChainMark = [boxes: ReadonlyArray<string>, is_loop: boolean, is_settled: boolean];
  type Choices = {
    title: string;
    tiles: ReadonlyArray<Tile>;
  };
  type Colour = "orange" | "green";
  type Confirmation = {
    title: string;
    body: string;
    answers: ReadonlyArray<Action>;
    no: string;
    no_picture: string;
  };
  type Content = {
    place: string;
    screen: Screen | null;
    menu: Menu | null;
    tabs: ReadonlyArray<Tile>;
    extras: ReadonlyArray<Action>;
    cover: CardMessage | null;
    notice: string;
    back: string;
  };
  type Deed = "line" | "box" | "chain" | "trick" | "end";
  type Effects = {
    sounds: ReadonlyArray<string>;
    cheer: string;
    deed: Deed | null;
    boxes: ReadonlyArray<string>;
    refusal: string;
  };
  type Face = [name: string, mood: Mood];
  type Field = {
    label: string;
    longest: number;
    is_numeric: boolean;
    action: Action | null;
  };
  type Hand = "rock" | "paper" | "scissors";
  type LineCount = [pupils: number, sign: Sign | null];
  type Marks = {
    shows_chains: boolean;
    place: ReadonlyArray<string>;
    dashed: [string, Colour] | null;
    values: Record<string, Value>;
    signs: Record<string, Sign>;
    counts: Record<string, number>;
    numbers: Record<string, number>;
    regions: ReadonlyArray<RegionMark>;
    chains: ReadonlyArray<ChainMark>;
    undecided: ReadonlyArray<string>;
    letters: Record<string, string>;
    verdict: Sign | null;
    slots: [number, number] | null;
    tallies: Record<string, LineCount>;
  };
  type Menu = {
    card: CardMessage;
    choices: ReadonlyArray<Choices>;
    field: Field | null;
    big_number: string;
    is_form: boolean;
  };
  type Mood = "calm" | "thoughtful" | "pleased" | "surprised" | "sorry" | "cheering";
  type Pointing = [target: Target, name: string];
  type RegionMark = [boxes: ReadonlyArray<string>, nimber: number | null];
  type Scores = {
    seats: ReadonlyArray<SeatStanding>;
    boxes: number;
    caption: string;
  };
  type Screen = {
    language: string;
    board: BoardState;
    marks: Marks;
    scores: Scores;
    card: CardMessage;
    buttons: ReadonlyArray<Action>;
    commands: ReadonlyArray<Action>;
    steps: ReadonlyArray<StepDot>;
    toss: TossState | null;
    hand: Pointing | null;
    opponents: Choices | null;
    latest: ReadonlyArray<string>;
  };
  type SeatStanding = {
    colour: Colour;
    symbol: string;
    name: string;
    full_name: string;
    score: number;
    status: string;
    is_lit: boolean;
    face: Face | null;
    paws: number | null;
    seconds: number | null;
    has_won: boolean;
    is_to_move: boolean;
  };
  type Sign = "right" | "wrong" | "asked";
  type StarNote = [words: string, is_earned: boolean];
  type StepDot = {
    action: Action;
    is_done: boolean;
    is_open: boolean;
  };
  type Tap = {
    number: number;
    action?: string;
    line?: string;
    box?: string;
    text?: string;
  };
  type Target = "line" | "box" | "action";
  type Tile = {
    action: Action;
    note: string;
    face: Face | null;
    board: BoardState | null;
    stars: [number, number] | null;
    is_chosen: boolean;
  };
  type Tone = "plain" | "right" | "wrong";
  type TossState = {
    chooser: Colour;
    choices: ReadonlyArray<Action>;
    hands: Record<string, Hand>;
    winner: Colour | null;
  };
  type Value = [text: string, worth: Worth, is_proven: boolean, was_drawn_next: boolean];
  type View = {
    content: Content;
    effects: Effects;
    words: Words;
    language: string;
    pinyin: Record<string, ReadonlyArray<string>>;
    speech: string;
    reads_aloud: boolean;
    memo: string;
    answers: number;
    is_last: boolean;
  };
  type Words = {
    title: string;
    lost: string;
    lost_body: string;
    board: string;
    read: string;
    stop_reading: string;
    tap_again: string;
    draw_it: string;
  };
  type Worth = "best" | "unsure" | "costly" | "losing";
}
