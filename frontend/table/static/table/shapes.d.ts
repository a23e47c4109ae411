// Generated from the Python shapes by `make types`. Do not edit.

export interface components {
    schemas: {
        ActivationInQueue: {
            doubt: string;
            name: string;
            piece: string;
            steps: string[];
        };
        AwaitedRoll: {
            count: number;
            label: string;
            sides: number;
            whose: string;
        };
        BlockedAction: {
            label: string;
            reason: string;
        };
        ChatMessage: {
            author: string | null;
            readonly code: string;
            created_at?: string;
            readonly id: number;
            notice?: boolean;
            seq: number;
            text: string;
        };
        ContestableCorrection: {
            needs_consent: boolean;
            seq: number;
        };
        GameCasualty: {
            by_seat: string | null;
            level: number;
            model: string;
            seat: string;
        };
        GameClock: {
            bank_seconds: number;
            banks: {
                [key: string]: number;
            };
            deadline: string | null;
            move_seconds: number;
            readonly now: number;
            remind_at: string | null;
            running: string | null;
            text: string;
            then: "bot" | "forfeit";
        };
        GameCorrections: {
            kinds: components["schemas"]["OfferedCorrection"][];
            obstacle: string;
            seq: number;
        };
        GameHint: {
            action: unknown;
            bot: string;
            label: string;
            reason: string;
            seq: number;
        };
        GameOutcome: {
            by_objective: boolean;
            casualties: components["schemas"]["GameCasualty"][];
            reason: string;
            winners: string[];
        };
        GameProof: {
            commitment: string;
            entries: number;
            fault: string;
            rolls: number;
            secret: string;
            sound: boolean;
            typed: number;
            unaudited: number;
        };
        GamePulse: {
            id: number;
            revision: number;
            seq: number;
            status: "active" | "finished" | "void";
        };
        GameRehearsal: {
            offers: components["schemas"]["OfferedStep"][];
            seq: number;
            steps: string[];
        };
        GameReview: {
            chances: components["schemas"]["ReviewChances"][];
            fault: string;
            moments: components["schemas"]["ReviewMoment"][];
            notice: string;
            progress: number;
            status: "running" | "done";
            turning_points: components["schemas"]["ReviewTurningPoint"][];
        };
        GameSeat: {
            accepted: boolean;
            readonly bot: string | null;
            open: boolean;
            player: string | null;
            seat: string;
            stood_in: boolean;
        };
        GameState: {
            actions: {
                action: Record<string, unknown>;
                detail?: unknown;
                label: string;
                usual?: boolean;
            }[];
            asides: {
                action: Record<string, unknown>;
                detail?: unknown;
                label: string;
                usual?: boolean;
            }[];
            blocked: components["schemas"]["BlockedAction"][];
            bot_dice: "theseus" | "table";
            readonly clock: components["schemas"]["GameClock"] | null;
            readonly commitment: string;
            contestable: components["schemas"]["ContestableCorrection"][];
            dice: "theseus" | "table";
            fault: string;
            forked_from: number | null;
            id: number;
            readonly invitations: {
                [key: string]: string;
            };
            last_move: number;
            last_seq: number;
            listed: boolean;
            name: string;
            order: components["schemas"]["OpenOrder"] | null;
            origin: "new" | "fork" | "import";
            part_of: string;
            part_of_url: string;
            prompt: string;
            public: boolean;
            rated: boolean;
            reason: string;
            rematch: number | null;
            roll: components["schemas"]["AwaitedRoll"] | null;
            scenario: string;
            seat: string | null;
            seats: components["schemas"]["GameSeat"][];
            seq: number;
            status: "active" | "finished" | "void";
            system: string;
            undo: components["schemas"]["UndoState"];
            url: string;
            view: unknown;
            waiting_on: string[];
            winners: string[];
            you: components["schemas"]["Visitor"];
        };
        GameTimeline: {
            last_seq: number;
            marks: components["schemas"]["TimelineMark"][];
            outcome: components["schemas"]["GameOutcome"] | null;
            series: components["schemas"]["TimelinePoint"][];
            undone: number[][];
        };
        Hiding: {
            hidden: boolean;
        };
        LogEntry: {
            action: unknown;
            actor: string;
            events: components["schemas"]["LogEvent"][];
            faces: number[];
            kind: "begin" | "act" | "aside" | "restore" | "roll" | "correction";
            note: string;
            restores: number;
            seat: string | null;
            seq: number;
            view?: unknown;
        };
        LogEvent: {
            event: unknown;
            highlight: string;
            text: string;
        };
        LogPage: {
            next: string | null;
            results: components["schemas"]["LogEntry"][];
        };
        NamedThing: {
            id: string;
            name: string;
        };
        OfferedCorrection: {
            kind: string;
            places: components["schemas"]["NamedThing"][] | null;
            targets: components["schemas"]["NamedThing"][];
            title: string;
        };
        OfferedInstruction: {
            kind: string;
            on: boolean;
            target: string;
            text: string;
        };
        OfferedStep: {
            action: unknown;
            label: string;
        };
        OpenOrder: {
            entry: number;
            left: number;
            number: number;
            text: string;
            view: unknown;
        };
        PaginatedChatMessageList: {
            next: string | null;
            results: components["schemas"]["ChatMessage"][];
        };
        PendingUndo: {
            seat: string;
            to: number;
            waiting_on: string[];
        };
        Replies: {
            "GET games/{id}/": components["schemas"]["GameState"];
            "GET games/{id}/chat/": components["schemas"]["PaginatedChatMessageList"];
            "GET games/{id}/corrections/": components["schemas"]["GameCorrections"];
            "GET games/{id}/export/": {
                [key: string]: unknown;
            };
            "GET games/{id}/log/": components["schemas"]["LogPage"];
            "GET games/{id}/proof/": components["schemas"]["GameProof"];
            "GET games/{id}/pulse/": components["schemas"]["GamePulse"];
            "GET games/{id}/review/": components["schemas"]["GameReview"];
            "GET games/{id}/standing-orders/": components["schemas"]["SeatStandingOrders"];
            "GET games/{id}/timeline/": components["schemas"]["GameTimeline"];
            "PATCH games/{id}/": components["schemas"]["GameState"];
            "POST games/{id}/accept/": components["schemas"]["GameState"];
            "POST games/{id}/actions/": components["schemas"]["GameState"];
            "POST games/{id}/bot-dice/": components["schemas"]["GameState"];
            "POST games/{id}/chat/": components["schemas"]["ChatMessage"];
            "POST games/{id}/concede/": components["schemas"]["GameState"];
            "POST games/{id}/contest/": components["schemas"]["GameState"];
            "POST games/{id}/corrections/": components["schemas"]["GameState"];
            "POST games/{id}/decline/": components["schemas"]["GameState"];
            "POST games/{id}/fork/": components["schemas"]["GameState"];
            "POST games/{id}/hide/": components["schemas"]["Hiding"];
            "POST games/{id}/hint/": components["schemas"]["GameHint"];
            "POST games/{id}/listing/": components["schemas"]["GameState"];
            "POST games/{id}/orders/done/": components["schemas"]["GameState"];
            "POST games/{id}/rematch/": components["schemas"]["GameState"];
            "POST games/{id}/review/": components["schemas"]["GameReview"];
            "POST games/{id}/rolls/": components["schemas"]["GameState"];
            "POST games/{id}/seats/{seat}/": components["schemas"]["GameState"];
            "POST games/{id}/standing-orders/": components["schemas"]["SeatStandingOrders"];
            "POST games/{id}/standing-orders/cancel/": components["schemas"]["SeatStandingOrders"];
            "POST games/{id}/standing-orders/queue/": components["schemas"]["SeatStandingOrders"];
            "POST games/{id}/standing-orders/rehearsal/": components["schemas"]["GameRehearsal"];
            "POST games/{id}/undo/": components["schemas"]["GameState"];
            "POST games/{id}/undo/answer/": components["schemas"]["GameState"];
            "POST games/{id}/void/": components["schemas"]["GameState"];
            "POST games/{id}/void/agree/": components["schemas"]["GameState"];
            "POST games/{id}/withdraw/": components["schemas"]["GameState"];
        };
        ReviewChances: {
            seats: {
                [key: string]: number;
            };
            seq: number;
        };
        ReviewMoment: {
            better: unknown;
            better_label: string;
            cost: number;
            margin: number;
            played: unknown;
            played_label: string;
            seat: string;
            seq: number;
            why: string;
        };
        ReviewTurningPoint: {
            cause: "dice" | "decision";
            gainer: string;
            last_seq: number;
            luck: number;
            played: unknown;
            played_label: string;
            seat: string;
            seq: number;
            swing: number;
        };
        SeatStandingOrders: {
            instructions: components["schemas"]["OfferedInstruction"][];
            lapse: string;
            may_queue: boolean;
            queue: components["schemas"]["ActivationInQueue"][];
            seat: string;
            seq: number;
        };
        TableSetup: {
            api: string;
            bot_labels: {
                [key: string]: string;
            };
            bots: {
                [key: string]: string[];
            };
            factions: {
                [key: string]: string;
            };
            link_warning: string;
            module: string;
            origin: string;
            replay: string;
            reviewable: boolean;
            reviewed: boolean;
            rules: string;
            terms: components["schemas"]["Term"][];
            user: string | null;
            usual_bots: {
                [key: string]: string;
            };
        };
        Term: {
            text: string;
            title: string;
            words: string[];
        };
        TimelineMark: {
            kind: string;
            seq: number;
            text: string;
        };
        TimelinePoint: {
            label: string;
            measures: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            seq: number;
        };
        UndoState: {
            needs_consent: boolean;
            possible: boolean;
            request: components["schemas"]["PendingUndo"] | null;
        };
        Visitor: {
            is_challenged: boolean;
            may_chat: boolean;
            may_have_hints: boolean;
            may_list: boolean;
            may_rematch: boolean;
            may_share: boolean;
            may_swap_sides: boolean;
            may_withdraw: boolean;
            organiser: boolean;
            playing: string[];
            seats: string[];
            voiding: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type ActivationInQueue = components['schemas']['ActivationInQueue'];
export type AwaitedRoll = components['schemas']['AwaitedRoll'];
export type BlockedAction = components['schemas']['BlockedAction'];
export type ChatMessage = components['schemas']['ChatMessage'];
export type ContestableCorrection = components['schemas']['ContestableCorrection'];
export type GameCasualty = components['schemas']['GameCasualty'];
export type GameClock = components['schemas']['GameClock'];
export type GameCorrections = components['schemas']['GameCorrections'];
export type GameHint = components['schemas']['GameHint'];
export type GameOutcome = components['schemas']['GameOutcome'];
export type GameProof = components['schemas']['GameProof'];
export type GamePulse = components['schemas']['GamePulse'];
export type GameRehearsal = components['schemas']['GameRehearsal'];
export type GameReview = components['schemas']['GameReview'];
export type GameSeat = components['schemas']['GameSeat'];
export type GameState = components['schemas']['GameState'];
export type GameTimeline = components['schemas']['GameTimeline'];
export type Hiding = components['schemas']['Hiding'];
export type LogEntry = components['schemas']['LogEntry'];
export type LogEvent = components['schemas']['LogEvent'];
export type LogPage = components['schemas']['LogPage'];
export type NamedThing = components['schemas']['NamedThing'];
export type OfferedCorrection = components['schemas']['OfferedCorrection'];
export type OfferedInstruction = components['schemas']['OfferedInstruction'];
export type OfferedStep = components['schemas']['OfferedStep'];
export type OpenOrder = components['schemas']['OpenOrder'];
export type PaginatedChatMessageList = components['schemas']['PaginatedChatMessageList'];
export type PendingUndo = components['schemas']['PendingUndo'];
export type Replies = components['schemas']['Replies'];
export type ReviewChances = components['schemas']['ReviewChances'];
export type ReviewMoment = components['schemas']['ReviewMoment'];
export type ReviewTurningPoint = components['schemas']['ReviewTurningPoint'];
export type SeatStandingOrders = components['schemas']['SeatStandingOrders'];
export type TableSetup = components['schemas']['TableSetup'];
export type Term = components['schemas']['Term'];
export type TimelineMark = components['schemas']['TimelineMark'];
export type TimelinePoint = components['schemas']['TimelinePoint'];
export type UndoState = components['schemas']['UndoState'];
export type Visitor = components['schemas']['Visitor'];
