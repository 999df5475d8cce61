// The shape of what the server sends, for the type checker. `report/board_types.py` says the same.

/**
 * @typedef {object} AnswersSoFar
 * @property {string} seat
 * @property {string} name
 * @property {string} bid
 * @property {string} took
 * @property {string} marked
 *
 * @typedef {object} AnswerKeys
 * @property {"bids" | "tricks"} step
 * @property {[string, string][]} keys
 * @property {string[]} impossible
 * @property {AnswersSoFar[]} round
 *
 * @typedef {object} Due
 * @property {number} round
 * @property {number} misdeals
 * @property {string[]} waiting
 * @property {"bids" | "tricks"} [step]
 *
 * @typedef {object} Addition
 * @property {number} round
 * @property {string} player
 * @property {number} points
 *
 * @typedef {object} Board
 * @property {string} heading
 * @property {string} headline
 * @property {string} terms
 * @property {"cards" | "round" | "scorer" | "pegs" | "choices"} entering
 * @property {AnswerKeys | null} asking
 * @property {string | null} next_seat
 * @property {number | null} hands_total
 * @property {[number, string][]} other_sums
 * @property {boolean} can_play_on
 * @property {string[]} remarks
 * @property {Claim | null} claim
 * @property {string | null} last_entry
 * @property {string | null} last_aside
 * @property {string[]} players
 * @property {string[]} seated
 * @property {string[]} playing
 * @property {string[]} people
 * @property {[string, string][]} absences
 * @property {[string, string][]} notes
 * @property {Addition[]} additions
 * @property {[string, string][]} added
 * @property {[string, number][]} bars
 * @property {number | null} bars_to
 * @property {Due[]} upcoming
 * @property {SheetRound[]} sheet
 * @property {string} legend
 * @property {[string, number[]][]} race
 * @property {number | null} best_turn
 * @property {Record<string, Record<string, string[]>>} verdicts
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} ended
 * @property {boolean} named_winner
 * @property {string | null} play_off
 * @property {string | null} result
 * @property {{ name: string, wins: number, games: number }[]} night
 * @property {string | null} champion
 * @property {string} title
 * @property {boolean} can_take_back
 * @property {string | null} started_by
 *
 * @typedef {object} Claim
 * @property {string} verdict
 * @property {string | null} player
 * @property {number} [points]
 * @property {string | null} [target]
 * @property {string | null} [card]
 *
 * @typedef {object} SheetRound
 * @property {number} round
 * @property {string} heading
 * @property {string | null} dealer
 * @property {boolean} extra
 * @property {string[]} sat_out
 * @property {string} why_impossible
 * @property {Cell[]} cells
 *
 * @typedef {object} Cell
 * @property {string} player
 * @property {string} figure
 * @property {number | null} points
 * @property {string} answers
 * @property {boolean} counted
 * @property {boolean} missed
 *
 * @typedef {object} State The public JSON, as far as the page uses it.
 * @property {number | null} round
 * @property {string | null} dealer
 * @property {string} playing
 * @property {boolean} lowest_wins
 * @property {string[]} winners
 * @property {{ place: number | null, name: string, total: number }[]} standings
 *
 * @typedef {object} View What the page shows. With no game it has only an error.
 * @property {string | null} [game]
 * @property {number} [revision]
 * @property {boolean} [keeps_score]
 * @property {State} [state]
 * @property {Board} [board]
 * @property {Due} [due]
 * @property {string} [error]
 *
 * @typedef {{ game: string | null, revision: number, names: string[] }} Position
 *
 * @typedef {object} EntryOptions
 * @property {boolean} [typed]
 * @property {string} [words] What to call it in a notice.
 * @property {"turn" | "round"} [passes] What it finishes, if anything.
 * @property {View | null} [seen] What was on show when it was begun.
 * @property {() => void} [onRefused]
 * @property {() => void} [onOfferTaken]
 */

export {};
