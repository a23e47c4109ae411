// Generated from the Python shapes by `make types`. Do not edit.

export interface components {
    schemas: {
        Activate: {
            character: string;
            type: "activate";
        };
        Activation: {
            actions: number;
            aimed: boolean;
            ambush: boolean;
            begun: boolean;
            character: string;
            moves: number;
            observed: boolean;
            roamed: boolean;
        };
        ActivationBegan: {
            character: string;
            type: "activation-began";
        };
        ActivationChanged: {
            activation: components["schemas"]["Activation"];
            type: "activation-changed";
        };
        ActivationEnded: {
            type: "activation-ended";
        };
        Aim: {
            character: string;
            type: "aim";
        };
        Ambush: {
            character: string;
            type: "ambush";
        };
        Approach: {
            character: string;
            target: string;
            type: "approach";
        };
        Attack: {
            character: string;
            target: string;
            type: "attack";
            weak_spot?: boolean;
            weapon: string;
        };
        Batter: {
            character: string;
            door: string;
            type: "batter";
            weapon: string;
        };
        Bite: {
            character: string;
            door: string;
            type: "bite";
        };
        Board: {
            borders: {
                [key: string]: components["schemas"]["Border"];
            };
            levels: string[];
            name: string;
            sight: string[][];
            zones: {
                [key: string]: components["schemas"]["Zone"];
            };
        };
        Border: {
            ends: [
                number,
                number
            ];
            id: string;
            kind: "door" | "hatch" | "open" | "stairs";
            points: [
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ]
            ];
            width: number;
            zones: [
                string,
                string
            ];
        };
        Breach: {
            character: string;
            door: string;
            type: "breach";
        };
        BreakLoose: {
            character: string;
            target: string;
            type: "break-loose";
        };
        Broke: {
            character: string;
            type: "broke";
        };
        CallTime: {
            called?: boolean;
            type: "call-time";
        };
        CalmDown: {
            character: string;
            type: "calm-down";
        };
        Capture: {
            character: string;
            type: "capture";
        };
        Casualty: {
            by_ref?: string | null;
            by_seat?: string | null;
            level: number;
            model: string;
            ref: string;
            seat: string;
        };
        Catch: {
            character: string;
            target: string;
            type: "catch";
        };
        Caught: {
            captor: string;
            character: string;
            type: "caught";
        };
        Character: {
            activated: boolean;
            broken: boolean;
            caught_by: string;
            door: string;
            gear: string[];
            gripping: boolean;
            id: string;
            implanted_by: string;
            kit: string;
            lost: number;
            next_attack: string;
            overwatch: boolean;
            ping: boolean;
            prey: string;
            seat: string;
            stress: number;
            terrified: boolean;
            touching: string[];
            wounded: boolean;
            zone: string;
        };
        CharacterView: {
            activated: boolean;
            broken: boolean;
            caught_by: string;
            door: string;
            gear: string[];
            gripping: boolean;
            id: string;
            implanted_by: string;
            kit: string;
            lost: number;
            next_attack: string;
            overwatch: boolean;
            ping: boolean;
            prey: string;
            seat: string;
            stress: number;
            terrified: boolean;
            touching: string[];
            wounded: boolean;
            zone: string;
        };
        CloseIn: {
            target: string;
            type: "close-in";
        };
        ColonistCaptured: {
            character: string;
            type: "colonist-captured";
            zone: string;
        };
        ColonistsSet: {
            type: "colonists-set";
            zones: string[];
        };
        CombatBegan: {
            ambusher?: string;
            type: "combat-began";
        };
        CombatEnded: {
            type: "combat-ended";
        };
        Concealed: {
            character: string;
            type: "concealed";
        };
        Corrected: {
            seat: string;
            type: "corrected";
        };
        Damaged: {
            character: string;
            damage: number;
            lost: number;
            stopped: number;
            type: "damaged";
        };
        Decline: {
            offer: "ambush" | "bonus-move" | "burst" | "close-in" | "haul" | "leave-overwatch" | "overwatch" | "push" | "respawn" | "stealth";
            type: "decline";
        };
        Deploy: {
            character: string;
            type: "deploy";
            zone: string;
        };
        Door: {
            damage: number;
            status: "breached" | "sealed" | "working";
        };
        DoorChanged: {
            border: string;
            door: components["schemas"]["Door"];
            type: "door-changed";
        };
        Drag: {
            character: string;
            target: string;
            type: "drag";
            zone: string;
        };
        Dropped: {
            character: string;
            item: components["schemas"]["Item"];
            type: "dropped";
        };
        Ending: {
            by_objective: boolean;
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            reason: string;
            winners: string[];
        };
        Escaped: {
            character: string;
            type: "escaped";
        };
        FalsePingRemoved: {
            character: string;
            type: "false-ping-removed";
        };
        Finish: {
            character: string;
            type: "finish";
        };
        Fire: {
            burst?: boolean;
            character: string;
            target: string;
            type: "fire";
            weak_spot?: boolean;
            weapon: string;
        };
        FirstAid: {
            character: string;
            target: string;
            type: "first-aid";
        };
        Flee: {
            character: string;
            type: "flee";
            zone: string;
        };
        Forecast: {
            armor: number;
            base: number;
            chance: number;
            damage: number | null;
            parts: [
                string,
                number
            ][];
            stress: number;
            with_push: number | null;
        };
        GameEnded: {
            ending: components["schemas"]["Ending"];
            type: "game-ended";
        };
        Gear: {
            acid_armor?: number;
            aliases?: string[];
            armor?: number;
            bonus?: {
                [key: string]: number;
            };
            catches?: boolean;
            close_damage?: number;
            cost?: number | null;
            id: string;
            includes?: string[];
            light?: number;
            name: string;
            stops_facehugging?: boolean;
            weapon?: components["schemas"]["Weapon"] | null;
        };
        GearMoved: {
            item: string;
            type: "gear-moved";
            zone: string;
        };
        Give: {
            character: string;
            gear: string;
            target: string;
            type: "give";
        };
        Given: {
            character: string;
            gear: string[];
            target: string;
            type: "given";
        };
        Grew: {
            character: string;
            kit: string;
            type: "grew";
        };
        Haul: {
            type: "haul";
            zone: string;
        };
        Healed: {
            character: string;
            lost: number;
            type: "healed";
        };
        Implanted: {
            by: string;
            character: string;
            type: "implanted";
        };
        Item: {
            gear: string[];
            id: string;
            zone: string;
        };
        Killed: {
            casualty: components["schemas"]["Casualty"];
            character: string;
            points: number;
            type: "killed";
        };
        Kit: {
            acid: number;
            armor: number;
            attacks: components["schemas"]["Signature"][];
            breaches_with: string;
            breeds: string;
            cost: number | null;
            fire_armor: number;
            gear: string[];
            grows_into: string;
            health: number;
            kind: "human" | "synthetic" | "xenomorph";
            model: string;
            name: string;
            ref: string;
            skills: {
                [key: string]: number;
            };
            small: boolean;
            specialty: string;
            speed: number;
        };
        Leave: {
            character: string;
            type: "leave";
        };
        Loosed: {
            character: string;
            type: "loosed";
        };
        Move: {
            character: string;
            type: "move";
            zone: string;
        };
        Moved: {
            character: string;
            manner?: "deploy" | "drag" | "flee" | "move" | "pass" | "shove" | "withdraw";
            to: components["schemas"]["Place"];
            type: "moved";
        };
        Observe: {
            character: string;
            target: string;
            type: "observe";
        };
        OrderRolled: {
            order: string[];
            type: "order-rolled";
        };
        Overwatch: {
            character: string;
            type: "overwatch";
        };
        OverwatchEnded: {
            character: string;
            fired?: boolean;
            type: "overwatch-ended";
        };
        OverwatchSet: {
            character: string;
            type: "overwatch-set";
        };
        Pass: {
            character: string;
            target: string;
            type: "pass";
        };
        Phrase: {
            code: string;
            values?: (string | number | string[] | components["schemas"]["Phrase"])[];
        };
        PickedUp: {
            character: string;
            item: string;
            type: "picked-up";
        };
        PickUp: {
            character: string;
            item: string;
            type: "pick-up";
        };
        PingsDealt: {
            seat: string;
            type: "pings-dealt";
            under: {
                [key: string]: string;
            };
        };
        Place: {
            door?: string;
            index?: number;
            touching?: string[];
            zone: string;
        };
        Poised: {
            attack: string;
            character: string;
            gripping?: boolean;
            prey: string;
            type: "poised";
        };
        PreyReleased: {
            character: string;
            quietly?: boolean;
            type: "prey-released";
        };
        Push: {
            type: "push";
        };
        Rallied: {
            character: string;
            type: "rallied";
        };
        Recover: {
            character: string;
            type: "recover";
        };
        Release: {
            character: string;
            type: "release";
        };
        Repair: {
            character: string;
            target: string;
            type: "repair";
        };
        Respawn: {
            kit: string;
            type: "respawn";
            zone: string;
        };
        RespawnsSet: {
            kits: string[];
            seat: string;
            type: "respawns-set";
        };
        Returned: {
            casualty: number;
            character: string;
            place: components["schemas"]["Place"];
            points: number;
            type: "returned";
        };
        Reveal: {
            character: string;
            type: "reveal";
        };
        Revealed: {
            character: string;
            kit: string;
            type: "revealed";
        };
        Roll: {
            base: number[];
            character: string;
            messed_up: boolean;
            parts: [
                string,
                number
            ][];
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            purpose: string;
            pushed: boolean;
            stress: number[];
            target: string;
        };
        Rolled: {
            roll: components["schemas"]["Roll"];
            type: "rolled";
        };
        RoundBegan: {
            round: number;
            type: "round-began";
        };
        Seal: {
            character: string;
            door: string;
            type: "seal";
        };
        Settings: {
            cards_needed: number;
            colonists: number;
            exit: string;
            goal: "eliminate" | "key-cards" | "specimen";
            name: string;
            points: number;
            respawn: string;
            round_limit: number;
        };
        Shapes: {
            action: components["schemas"]["Activate"] | components["schemas"]["Aim"] | components["schemas"]["Ambush"] | components["schemas"]["Approach"] | components["schemas"]["Attack"] | components["schemas"]["Batter"] | components["schemas"]["Bite"] | components["schemas"]["Breach"] | components["schemas"]["BreakLoose"] | components["schemas"]["CallTime"] | components["schemas"]["CalmDown"] | components["schemas"]["Capture"] | components["schemas"]["Catch"] | components["schemas"]["CloseIn"] | components["schemas"]["Decline"] | components["schemas"]["Deploy"] | components["schemas"]["Drag"] | components["schemas"]["Finish"] | components["schemas"]["Fire"] | components["schemas"]["FirstAid"] | components["schemas"]["Flee"] | components["schemas"]["Give"] | components["schemas"]["Haul"] | components["schemas"]["Leave"] | components["schemas"]["Move"] | components["schemas"]["Observe"] | components["schemas"]["Overwatch"] | components["schemas"]["Pass"] | components["schemas"]["PickUp"] | components["schemas"]["Push"] | components["schemas"]["Recover"] | components["schemas"]["Release"] | components["schemas"]["Repair"] | components["schemas"]["Respawn"] | components["schemas"]["Reveal"] | components["schemas"]["Seal"] | components["schemas"]["Shove"] | components["schemas"]["SignatureAttack"] | components["schemas"]["StepBack"] | components["schemas"]["Struggle"] | components["schemas"]["TakeDoorway"] | components["schemas"]["Withdraw"];
            detail: components["schemas"]["Forecast"] | components["schemas"]["SignatureTable"];
            event: components["schemas"]["ActivationBegan"] | components["schemas"]["ActivationChanged"] | components["schemas"]["ActivationEnded"] | components["schemas"]["Broke"] | components["schemas"]["Caught"] | components["schemas"]["ColonistCaptured"] | components["schemas"]["ColonistsSet"] | components["schemas"]["CombatBegan"] | components["schemas"]["CombatEnded"] | components["schemas"]["Concealed"] | components["schemas"]["Corrected"] | components["schemas"]["Damaged"] | components["schemas"]["DoorChanged"] | components["schemas"]["Dropped"] | components["schemas"]["Escaped"] | components["schemas"]["FalsePingRemoved"] | components["schemas"]["GameEnded"] | components["schemas"]["GearMoved"] | components["schemas"]["Given"] | components["schemas"]["Grew"] | components["schemas"]["Healed"] | components["schemas"]["Implanted"] | components["schemas"]["Killed"] | components["schemas"]["Loosed"] | components["schemas"]["Moved"] | components["schemas"]["OrderRolled"] | components["schemas"]["OverwatchEnded"] | components["schemas"]["OverwatchSet"] | components["schemas"]["PickedUp"] | components["schemas"]["PingsDealt"] | components["schemas"]["Poised"] | components["schemas"]["PreyReleased"] | components["schemas"]["Rallied"] | components["schemas"]["RespawnsSet"] | components["schemas"]["Returned"] | components["schemas"]["Revealed"] | components["schemas"]["Rolled"] | components["schemas"]["RoundBegan"] | components["schemas"]["Shielded"] | components["schemas"]["Spawned"] | components["schemas"]["StressResponded"] | components["schemas"]["StressSet"] | components["schemas"]["TableRolled"] | components["schemas"]["TerrorSet"] | components["schemas"]["TimeCalled"] | components["schemas"]["TokenDrawn"] | components["schemas"]["UsedUp"] | components["schemas"]["Wounded"];
            view: components["schemas"]["View"];
        };
        Shielded: {
            character: string;
            gear: string;
            type: "shielded";
        };
        Shove: {
            character: string;
            target: string;
            type: "shove";
            zone?: string;
        };
        SideView: {
            calls_time: boolean;
            deployment: string[];
            faction: string;
            name: string;
            respawns: string[];
            score: number;
            seat: string;
        };
        Signature: {
            at_short?: boolean;
            damage?: number;
            dice?: number;
            effect: "drag" | "dread" | "implant" | "kill" | "pin" | "terrify" | "toy" | "wound";
            faces: number[];
            id: string;
            leads_to?: string;
            name: string;
            piercing?: boolean;
        };
        SignatureAttack: {
            character: string;
            target: string;
            type: "signature-attack";
        };
        SignatureTable: {
            table: components["schemas"]["TableRow"][];
        };
        Spawned: {
            character: components["schemas"]["Character"];
            place: components["schemas"]["Place"];
            type: "spawned";
        };
        StepBack: {
            character: string;
            type: "step-back";
        };
        StressResponded: {
            character: string;
            die: number;
            messed_up: boolean;
            stress: number;
            type: "stress-responded";
        };
        StressSet: {
            cause: string;
            character: string;
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            stress: number;
            type: "stress-set";
        };
        Struggle: {
            character: string;
            type: "struggle";
        };
        TableRolled: {
            character: string;
            dice: number[];
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            plus?: number;
            result: string;
            table: string;
            type: "table-rolled";
        };
        TableRow: {
            chance: number | null;
            dice: number;
            faces: number[];
            name: string;
        };
        TakeDoorway: {
            character: string;
            door: string;
            type: "take-doorway";
        };
        TerrorSet: {
            character: string;
            terrified: boolean;
            type: "terror-set";
        };
        TimeCalled: {
            called: boolean;
            seat: string;
            type: "time-called";
        };
        TokenDrawn: {
            seat: string;
            type: "token-drawn";
        };
        UsedUp: {
            character: string;
            gear: string;
            type: "used-up";
        };
        View: {
            active: components["schemas"]["Activation"] | null;
            ambusher: string;
            bag: {
                [key: string]: number;
            };
            board: components["schemas"]["Board"];
            casualties: components["schemas"]["Casualty"][];
            characters: components["schemas"]["CharacterView"][];
            colonists: string[];
            doors: {
                [key: string]: components["schemas"]["Door"];
            };
            ending: components["schemas"]["Ending"] | null;
            escaped: string[];
            gear: {
                [key: string]: components["schemas"]["Gear"];
            };
            gone: {
                [key: string]: components["schemas"]["CharacterView"];
            };
            items: {
                [key: string]: components["schemas"]["Item"];
            };
            items_made: number;
            kits: {
                [key: string]: components["schemas"]["Kit"];
            };
            lines: {
                [key: string]: string[];
            };
            mode: "combat" | "stealth";
            order: string[];
            rolls: components["schemas"]["Roll"][];
            round: number;
            seat: string | null;
            settings: components["schemas"]["Settings"];
            sides: {
                [key: string]: components["schemas"]["SideView"];
            };
            under: {
                [key: string]: string;
            };
            unseen: {
                [key: string]: string[];
            };
        };
        Weapon: {
            damage: number;
            explosive?: boolean;
            farthest?: "adjacent" | "extreme" | "long" | "medium" | "short";
            fire?: boolean;
            full_auto?: boolean;
            modifier?: number;
            nearest?: "adjacent" | "extreme" | "long" | "medium" | "short";
            piercing?: boolean;
            single_use?: boolean;
        };
        Withdraw: {
            character: string;
            type: "withdraw";
            zone: string;
        };
        Wounded: {
            character: string;
            type: "wounded";
        };
        Zone: {
            apart: number;
            box: [
                number,
                number,
                number,
                number
            ];
            cluttered: boolean;
            crawlspace: boolean;
            holds: number;
            id: string;
            level: number;
            name: string;
            narrow: boolean;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Activate = components['schemas']['Activate'];
export type Activation = components['schemas']['Activation'];
export type ActivationBegan = components['schemas']['ActivationBegan'];
export type ActivationChanged = components['schemas']['ActivationChanged'];
export type ActivationEnded = components['schemas']['ActivationEnded'];
export type Aim = components['schemas']['Aim'];
export type Ambush = components['schemas']['Ambush'];
export type Approach = components['schemas']['Approach'];
export type Attack = components['schemas']['Attack'];
export type Batter = components['schemas']['Batter'];
export type Bite = components['schemas']['Bite'];
export type Board = components['schemas']['Board'];
export type Border = components['schemas']['Border'];
export type Breach = components['schemas']['Breach'];
export type BreakLoose = components['schemas']['BreakLoose'];
export type Broke = components['schemas']['Broke'];
export type CallTime = components['schemas']['CallTime'];
export type CalmDown = components['schemas']['CalmDown'];
export type Capture = components['schemas']['Capture'];
export type Casualty = components['schemas']['Casualty'];
export type Catch = components['schemas']['Catch'];
export type Caught = components['schemas']['Caught'];
export type Character = components['schemas']['Character'];
export type CharacterView = components['schemas']['CharacterView'];
export type CloseIn = components['schemas']['CloseIn'];
export type ColonistCaptured = components['schemas']['ColonistCaptured'];
export type ColonistsSet = components['schemas']['ColonistsSet'];
export type CombatBegan = components['schemas']['CombatBegan'];
export type CombatEnded = components['schemas']['CombatEnded'];
export type Concealed = components['schemas']['Concealed'];
export type Corrected = components['schemas']['Corrected'];
export type Damaged = components['schemas']['Damaged'];
export type Decline = components['schemas']['Decline'];
export type Deploy = components['schemas']['Deploy'];
export type Door = components['schemas']['Door'];
export type DoorChanged = components['schemas']['DoorChanged'];
export type Drag = components['schemas']['Drag'];
export type Dropped = components['schemas']['Dropped'];
export type Ending = components['schemas']['Ending'];
export type Escaped = components['schemas']['Escaped'];
export type FalsePingRemoved = components['schemas']['FalsePingRemoved'];
export type Finish = components['schemas']['Finish'];
export type Fire = components['schemas']['Fire'];
export type FirstAid = components['schemas']['FirstAid'];
export type Flee = components['schemas']['Flee'];
export type Forecast = components['schemas']['Forecast'];
export type GameEnded = components['schemas']['GameEnded'];
export type Gear = components['schemas']['Gear'];
export type GearMoved = components['schemas']['GearMoved'];
export type Give = components['schemas']['Give'];
export type Given = components['schemas']['Given'];
export type Grew = components['schemas']['Grew'];
export type Haul = components['schemas']['Haul'];
export type Healed = components['schemas']['Healed'];
export type Implanted = components['schemas']['Implanted'];
export type Item = components['schemas']['Item'];
export type Killed = components['schemas']['Killed'];
export type Kit = components['schemas']['Kit'];
export type Leave = components['schemas']['Leave'];
export type Loosed = components['schemas']['Loosed'];
export type Move = components['schemas']['Move'];
export type Moved = components['schemas']['Moved'];
export type Observe = components['schemas']['Observe'];
export type OrderRolled = components['schemas']['OrderRolled'];
export type Overwatch = components['schemas']['Overwatch'];
export type OverwatchEnded = components['schemas']['OverwatchEnded'];
export type OverwatchSet = components['schemas']['OverwatchSet'];
export type Pass = components['schemas']['Pass'];
export type Phrase = components['schemas']['Phrase'];
export type PickedUp = components['schemas']['PickedUp'];
export type PickUp = components['schemas']['PickUp'];
export type PingsDealt = components['schemas']['PingsDealt'];
export type Place = components['schemas']['Place'];
export type Poised = components['schemas']['Poised'];
export type PreyReleased = components['schemas']['PreyReleased'];
export type Push = components['schemas']['Push'];
export type Rallied = components['schemas']['Rallied'];
export type Recover = components['schemas']['Recover'];
export type Release = components['schemas']['Release'];
export type Repair = components['schemas']['Repair'];
export type Respawn = components['schemas']['Respawn'];
export type RespawnsSet = components['schemas']['RespawnsSet'];
export type Returned = components['schemas']['Returned'];
export type Reveal = components['schemas']['Reveal'];
export type Revealed = components['schemas']['Revealed'];
export type Roll = components['schemas']['Roll'];
export type Rolled = components['schemas']['Rolled'];
export type RoundBegan = components['schemas']['RoundBegan'];
export type Seal = components['schemas']['Seal'];
export type Settings = components['schemas']['Settings'];
export type Shapes = components['schemas']['Shapes'];
export type Shielded = components['schemas']['Shielded'];
export type Shove = components['schemas']['Shove'];
export type SideView = components['schemas']['SideView'];
export type Signature = components['schemas']['Signature'];
export type SignatureAttack = components['schemas']['SignatureAttack'];
export type SignatureTable = components['schemas']['SignatureTable'];
export type Spawned = components['schemas']['Spawned'];
export type StepBack = components['schemas']['StepBack'];
export type StressResponded = components['schemas']['StressResponded'];
export type StressSet = components['schemas']['StressSet'];
export type Struggle = components['schemas']['Struggle'];
export type TableRolled = components['schemas']['TableRolled'];
export type TableRow = components['schemas']['TableRow'];
export type TakeDoorway = components['schemas']['TakeDoorway'];
export type TerrorSet = components['schemas']['TerrorSet'];
export type TimeCalled = components['schemas']['TimeCalled'];
export type TokenDrawn = components['schemas']['TokenDrawn'];
export type UsedUp = components['schemas']['UsedUp'];
export type View = components['schemas']['View'];
export type Weapon = components['schemas']['Weapon'];
export type Withdraw = components['schemas']['Withdraw'];
export type Wounded = components['schemas']['Wounded'];
export type Zone = components['schemas']['Zone'];
