// Generated from the Python shapes by `make types`. Do not edit.

export interface components {
    schemas: {
        Acted: {
            acted: boolean;
            model: number;
            of: string;
            turn: number;
            type: "acted";
        };
        Count: {
            counter: string;
            type: "count";
            value: number;
        };
        Death: {
            by: string | null;
            by_side: string | null;
            keys: string[];
        };
        Kill: {
            by: string | null;
            by_side: string | null;
            model: number | null;
            of: string;
            type: "kill";
        };
        ModelTally: {
            acted: boolean;
            death: components["schemas"]["Death"] | null;
            lost: number;
            model: number;
            of: string;
        };
        Moment: {
            death: components["schemas"]["Death"] | null;
            kind: "kill" | "objective" | "spawn";
            number: number;
            of: string;
            seat: string;
        };
        News: {
            marks: components["schemas"]["SignedMark"][];
            whole: boolean;
        };
        Rank: {
            bonus?: string;
            level?: number;
        };
        RefusedMark: {
            key: string;
            reason: string;
        };
        Roster: {
            name?: string;
            ranks?: {
                [key: string]: components["schemas"]["Rank"];
            };
            system: string;
            units?: components["schemas"]["RosterUnit"][];
        };
        RosterUnit: {
            bonus?: string;
            count?: number;
            frags?: number;
            level?: number;
            name?: string;
            options?: {
                [key: string]: number;
            };
            ref?: string;
            unit: string;
        };
        ScoreSheet: {
            any_death_scores: boolean;
            downed_word: string;
            last_turn: number;
            score_word: string;
            sides: components["schemas"]["SheetSide"][];
            steps: components["schemas"]["SheetStep"][];
            turn_word: string;
            wounds_word: string;
        };
        SheetCounter: {
            counts_kills: boolean;
            goal: number;
            id: string;
            label: string;
            optional: boolean;
            start: number;
        };
        SheetModel: {
            bounty: number;
            counters: components["schemas"]["SheetCounter"][];
            lost: number;
            name: string;
            worth: number;
            wounds: number;
        };
        SheetSetup: {
            may_mark: boolean;
            most_at_once: number;
            most_spawned: number;
            most_turns: number;
            news: components["schemas"]["News"];
            status: string;
            uid: string;
            url: string;
        };
        SheetSide: {
            counters: components["schemas"]["SheetCounter"][];
            force: components["schemas"]["Roster"] | null;
            seat: string;
            stand_in: boolean;
            team: string;
            units: components["schemas"]["SheetUnit"][];
        };
        SheetStep: {
            name: string;
            reminder: string;
        };
        SheetUnit: {
            id: string;
            kind: string;
            level: number;
            models: components["schemas"]["SheetModel"][];
            name: string;
            scores: boolean;
            spawned: boolean;
        };
        SignedMark: {
            author: string;
            clock: number;
            key: string;
            mark: components["schemas"]["Kill"] | components["schemas"]["Wound"] | components["schemas"]["Acted"] | components["schemas"]["Spawn"] | components["schemas"]["Count"] | components["schemas"]["Turn"] | components["schemas"]["Undo"];
        };
        Spawn: {
            model: number;
            of: string;
            type: "spawn";
        };
        SyncReply: {
            news: components["schemas"]["News"];
            now: number;
            refused: components["schemas"]["RefusedMark"][];
            status: string;
        };
        Tally: {
            counters: {
                [key: string]: number;
            };
            models: components["schemas"]["ModelTally"][];
            scores: {
                [key: string]: number;
            };
            step: number;
            turn: number;
        };
        Timeline: {
            start: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            turns: components["schemas"]["TurnTold"][];
        };
        TrackerSetup: {
            factions: {
                [key: string]: string;
            };
            names: {
                [key: string]: string;
            };
            sheet: components["schemas"]["ScoreSheet"];
        };
        Turn: {
            step: number;
            turn: number;
            type: "turn";
        };
        TurnTold: {
            measures: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            moments: components["schemas"]["Moment"][];
            turn: number;
        };
        Undo: {
            key: string;
            type: "undo";
        };
        Wound: {
            lost: number;
            model: number;
            of: string;
            type: "wound";
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Acted = components['schemas']['Acted'];
export type Count = components['schemas']['Count'];
export type Death = components['schemas']['Death'];
export type Kill = components['schemas']['Kill'];
export type ModelTally = components['schemas']['ModelTally'];
export type Moment = components['schemas']['Moment'];
export type News = components['schemas']['News'];
export type Rank = components['schemas']['Rank'];
export type RefusedMark = components['schemas']['RefusedMark'];
export type Roster = components['schemas']['Roster'];
export type RosterUnit = components['schemas']['RosterUnit'];
export type ScoreSheet = components['schemas']['ScoreSheet'];
export type SheetCounter = components['schemas']['SheetCounter'];
export type SheetModel = components['schemas']['SheetModel'];
export type SheetSetup = components['schemas']['SheetSetup'];
export type SheetSide = components['schemas']['SheetSide'];
export type SheetStep = components['schemas']['SheetStep'];
export type SheetUnit = components['schemas']['SheetUnit'];
export type SignedMark = components['schemas']['SignedMark'];
export type Spawn = components['schemas']['Spawn'];
export type SyncReply = components['schemas']['SyncReply'];
export type Tally = components['schemas']['Tally'];
export type Timeline = components['schemas']['Timeline'];
export type TrackerSetup = components['schemas']['TrackerSetup'];
export type Turn = components['schemas']['Turn'];
export type TurnTold = components['schemas']['TurnTold'];
export type Undo = components['schemas']['Undo'];
export type Wound = components['schemas']['Wound'];
