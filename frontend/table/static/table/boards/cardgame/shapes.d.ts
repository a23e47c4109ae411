// Generated from the Python shapes by `make types`. Do not edit.

export interface components {
    schemas: {
        Ability: {
            again?: "" | "along" | "anywhere" | "here" | "repeat";
            effects: components["schemas"]["Effect"][];
            hiding?: "" | "only" | "too";
            honour?: number;
            lasting?: boolean;
            limit?: "" | "game" | "turn";
            only?: ("acid-coming" | "bay" | "bereft" | "cloaked-predator" | "crossfire" | "fellow-tactician" | "heavy" | "latest" | "leaderless" | "old-foe" | "outmatched" | "own-kind" | "posted" | "predators-vessel" | "riddled" | "same-side" | "senior" | "supports" | "threatened" | "travelled" | "trespassing" | "unmoved")[];
            pair?: boolean;
            pool?: number;
            price?: "" | "blow" | "die" | "each" | "occupant" | "target" | "wound";
            roll?: number;
            rotates?: boolean;
            spends?: boolean;
            target?: "" | "adjacent" | "character" | "defence-event" | "discard" | "foe-item" | "friend" | "here" | "item" | "lasting" | "marker" | "ongoing" | "opponent" | "own-victim" | "paid-event" | "place" | "resource" | "roll-event" | "victim";
            target_when?: string[];
            timing: ("after-moves" | "before-moves" | "combat" | "combat-start" | "dice" | "exposure" | "found" | "mature" | "move" | "search" | "shooting")[];
            upon?: "" | "clean-hit" | "hit" | "kill" | "miss" | "wound";
            when?: string[];
            who?: "attacker" | "captive" | "defender" | "foe" | "foe-attacker" | "nobody" | "own" | "party";
        };
        Achieved: {
            deed: string;
            seat: string;
            type: "achieved";
        };
        Adjust: {
            amount?: number;
            kind: "boost" | "damage" | "fetch" | "figure" | "item" | "move" | "table" | "tally";
            target: string;
            type: "adjust";
            what?: string;
        };
        AdjustmentProposed: {
            change: components["schemas"]["Adjust"];
            seat: string;
            type: "adjustment-proposed";
        };
        AdjustmentRemoved: {
            change: components["schemas"]["Adjust"];
            seat: string;
            type: "adjustment-removed";
        };
        Advice: {
            cards: string[];
            code: string;
            place: string;
            text: string;
            way: string[];
        };
        Aimed: {
            aim?: string;
            attack: number;
            hit?: number;
            rider: string;
            type: "aimed";
        };
        Attack: {
            aim?: string;
            attacker: string;
            card?: string;
            further?: number;
            hit?: number;
            item?: string;
            mode: "capture" | "close" | "lasso" | "ranged";
            result?: "" | "cancelled" | "hit" | "miss";
            rider?: string;
            roll?: number;
            target: string;
            weapon?: number;
        };
        AttackCancelled: {
            attack: number;
            type: "attack-cancelled";
        };
        AttackDeclared: {
            attack: components["schemas"]["Attack"];
            type: "attack-declared";
        };
        AttackResolved: {
            attack: number;
            bonus: number;
            defence: number;
            passed: boolean;
            roll: number;
            target: string;
            type: "attack-resolved";
        };
        Aura: {
            dropped?: boolean;
            hit: number;
            when?: string[];
        };
        BaseRules: {
            acid_ruin_roll: number;
            acid_splash: number;
            adaptable_hand: number;
            empty_roll: number;
            hive_move_cost: number;
            hiving_aliens: number;
            most_token_damage: number;
            most_token_hit: number;
            move_cost: number;
            passing_cost: number;
            recycling_cost: number;
            token_damage: number;
            token_hit: number;
        };
        Became: {
            card: string;
            figure: string;
            home?: string;
            token?: boolean;
            type: "became";
        };
        Boost: {
            after?: "" | "hive" | "research" | "turn";
            amount?: number;
            card: string;
            ends?: "" | "blows" | "healed" | "stirs";
            figure?: string;
            foe?: string;
            grants?: string[];
            home?: string;
            id: string;
            modifiers?: components["schemas"]["Modifier"][];
            notes?: string[];
            other?: string;
            owner: string;
            paid?: number;
            place?: string;
            removes?: string[];
            seats?: string[];
            traits?: string[];
            until: number;
            wait?: number;
        };
        Boosted: {
            boost: components["schemas"]["Boost"];
            type: "boosted";
        };
        BoostEnded: {
            boost: string;
            type: "boost-ended";
        };
        BoostView: {
            after?: "" | "hive" | "research" | "turn";
            amount?: number;
            card: string;
            ends?: "" | "blows" | "healed" | "stirs";
            figure?: string;
            foe?: string;
            grants?: string[];
            home?: string;
            id: string;
            modifiers?: components["schemas"]["Modifier"][];
            notes?: string[];
            other?: string;
            owner: string;
            paid?: number;
            place?: string;
            removes?: string[];
            seats?: string[];
            traits?: string[];
            until: number;
            wait?: number;
        };
        CaptorChanged: {
            captor?: string;
            figure: string;
            type: "captor-changed";
        };
        Card: {
            abilities?: components["schemas"]["Ability"][];
            auras?: components["schemas"]["Aura"][];
            beside?: string;
            copies?: string;
            feeds?: string[];
            honour?: number;
            in_decks?: boolean;
            instinct?: components["schemas"]["Ability"][];
            kind: "event" | "item" | "location" | "main" | "supporting";
            manual?: string;
            modifiers?: components["schemas"]["Modifier"][];
            name: string;
            needs?: string[];
            on_hit?: components["schemas"]["Effect"][];
            permanent?: boolean;
            pool?: number;
            position?: "" | "aliens" | "marines" | "predators";
            power?: number;
            resources?: string[];
            speed?: number;
            traits?: ("acid-proof" | "aloof" | "ambush" | "backs-to-wall" | "barren" | "berserk" | "best-of-two" | "breach" | "capped" | "captures" | "checkpoint" | "claws" | "cocooned" | "cowers" | "dear" | "desecrated" | "dishonoured" | "distinct" | "doubles-pool" | "drains" | "drowsy" | "early" | "emboldens" | "empties" | "endless" | "entangled" | "falters" | "first-strike" | "flushes" | "formation" | "gas-proof" | "guard" | "guides" | "halves" | "hardy" | "head-shot" | "hides-items" | "hides-people" | "hindered" | "hub" | "hunted" | "jams" | "keeps-die" | "lashes-out" | "learns" | "leaving" | "mask" | "masterless" | "military" | "neutralised" | "no-attack" | "no-defence" | "no-items" | "open-only" | "outage" | "overconfident" | "pierces" | "plain" | "point-blank" | "pool-per-four" | "pool-per-kill" | "pool-per-rescue" | "powered" | "ravaged" | "rend" | "researches" | "rival" | "scrounges" | "sealed" | "shaft" | "shares-die" | "shields" | "shut" | "slips" | "slow" | "spares-aliens" | "spatters" | "spots" | "sprints" | "stands-off" | "still" | "survives" | "tunnels" | "twice" | "twins" | "unseen" | "volatile" | "watches" | "wet" | "worst-of-two" | "worth-two" | "worthless")[];
            travel?: number;
            unique?: boolean;
            weapons?: components["schemas"]["Weapon"][];
        };
        CardMoved: {
            card: string;
            source?: string;
            to?: string;
            type: "card-moved";
        };
        CardUsed: {
            ability?: number;
            again?: boolean;
            card: string;
            figure?: string;
            other?: string;
            seat: string;
            source?: string;
            target?: string;
            type: "card-used";
        };
        CastChosen: {
            cast: string[];
            seat: string;
            type: "cast-chosen";
        };
        Casualty: {
            by_ref?: string | null;
            by_seat?: string | null;
            level: number;
            model: string;
            ref: string;
            seat: string;
        };
        Challenge: {
            figure: string;
            target: string;
            type: "challenge";
        };
        ChamberOpened: {
            beside: string;
            place: string;
            type: "chamber-opened";
        };
        CombatEnded: {
            type: "combat-ended";
        };
        ControlChanged: {
            figure: string;
            seat?: string;
            type: "control-changed";
        };
        Copy: {
            card: string;
            item: string;
            type: "copy";
        };
        Corrected: {
            seat: string;
            type: "corrected";
        };
        Dash: {
            figure: string;
            place: string;
            type: "dash";
        };
        Dealt: {
            cards: string[];
            pile: string;
            type: "dealt";
        };
        Declare: {
            figure: string;
            item?: string;
            mode: "capture" | "close" | "lasso" | "ranged";
            target: string;
            type: "declare";
            weapon?: number;
        };
        DecoyRemoved: {
            marker: string;
            type: "decoy-removed";
        };
        Detail: {
            chance?: number;
            damage?: number;
            grave?: boolean;
            text?: string;
            warning?: string;
        };
        DieCast: {
            attack: number;
            roll: number;
            type: "die-cast";
        };
        DieShifted: {
            attack: number;
            roll: number;
            type: "die-shifted";
        };
        Discard: {
            card: string;
            type: "discard";
        };
        Done: {
            answer: string;
            type: "done";
        };
        DragQueen: {
            place: string;
            type: "drag-queen";
        };
        Drawn: {
            card?: string;
            seat: string;
            type: "drawn";
        };
        Drop: {
            figure: string;
            item: string;
            type: "drop";
        };
        Effect: {
            after?: "" | "hive" | "research" | "turn";
            against?: boolean;
            amount?: number;
            do: "aim" | "arm" | "attack" | "avenge" | "boost" | "break" | "breed" | "cancel" | "capture" | "choose" | "count" | "counter" | "dash" | "demand" | "deploy" | "detach" | "dig" | "discard" | "end" | "evacuate" | "explore" | "expose" | "find" | "free" | "gamble" | "gather" | "ghost" | "goal" | "harm" | "hasten" | "heal" | "hide" | "hive" | "jelly" | "master" | "mend" | "peek" | "pool" | "purge" | "ready" | "recover" | "redraw" | "refill" | "reload" | "repair" | "repeat" | "reroll" | "research" | "retarget" | "scrap" | "seek" | "shift" | "spring" | "step" | "store" | "swap" | "sweep" | "tire" | "wreck";
            ends?: "" | "blows" | "healed" | "stirs";
            grants?: string[];
            modifiers?: components["schemas"]["Modifier"][];
            on?: "everyone" | "foe" | "here" | "opponents" | "place" | "side" | "subject" | "target" | "there";
            removes?: string[];
            traits?: ("acid-proof" | "aloof" | "ambush" | "backs-to-wall" | "barren" | "berserk" | "best-of-two" | "breach" | "capped" | "captures" | "checkpoint" | "claws" | "cocooned" | "cowers" | "dear" | "desecrated" | "dishonoured" | "distinct" | "doubles-pool" | "drains" | "drowsy" | "early" | "emboldens" | "empties" | "endless" | "entangled" | "falters" | "first-strike" | "flushes" | "formation" | "gas-proof" | "guard" | "guides" | "halves" | "hardy" | "head-shot" | "hides-items" | "hides-people" | "hindered" | "hub" | "hunted" | "jams" | "keeps-die" | "lashes-out" | "learns" | "leaving" | "mask" | "masterless" | "military" | "neutralised" | "no-attack" | "no-defence" | "no-items" | "open-only" | "outage" | "overconfident" | "pierces" | "plain" | "point-blank" | "pool-per-four" | "pool-per-kill" | "pool-per-rescue" | "powered" | "ravaged" | "rend" | "researches" | "rival" | "scrounges" | "sealed" | "shaft" | "shares-die" | "shields" | "shut" | "slips" | "slow" | "spares-aliens" | "spatters" | "spots" | "sprints" | "stands-off" | "still" | "survives" | "tunnels" | "twice" | "twins" | "unseen" | "volatile" | "watches" | "wet" | "worst-of-two" | "worth-two" | "worthless")[];
            turns?: number;
            what?: string;
            when?: string[];
        };
        Eliminated: {
            seat: string;
            type: "eliminated";
        };
        Entered: {
            figure: components["schemas"]["Figure"];
            type: "entered";
        };
        Enthrone: {
            card?: string;
            figure: string;
            type: "enthrone";
        };
        Evacuate: {
            figures: string[];
            type: "evacuate";
        };
        EvacuateQueen: {
            type: "evacuate-queen";
        };
        Explore: {
            module: boolean;
            type: "explore";
        };
        Expose: {
            target?: string;
            type: "expose";
        };
        Fetch: {
            card: string;
            figure: string;
            type: "fetch";
        };
        Figure: {
            adult?: string;
            captor?: string;
            card: string;
            damage?: number;
            home?: string;
            id: string;
            items?: string[];
            marks?: string[];
            moved?: number;
            place: string;
            rival?: string;
            role?: "" | "leader" | "student" | "token";
            rotated?: boolean;
            seat: string;
            tokens?: number;
        };
        FigureStats: {
            defence: number;
            life: number;
            moves_left: number;
            protection: number;
            travels: number;
        };
        FigureView: {
            adult?: string;
            captor?: string;
            card: string;
            damage?: number;
            home?: string;
            id: string;
            items?: string[];
            marks?: string[];
            moved?: number;
            place: string;
            rival?: string;
            role?: "" | "leader" | "student" | "token";
            rotated?: boolean;
            seat: string;
            tokens?: number;
        };
        FindChip: {
            figure: string;
            type: "find-chip";
        };
        FollowInstinct: {
            type: "follow-instinct";
            urge: "attack" | "cards" | "move" | "pool" | "regroup" | "spawn";
        };
        Formation: {
            boost: string;
            joins: boolean;
            type: "formation";
        };
        GameEnded: {
            outcome: components["schemas"]["Outcome"];
            type: "game-ended";
        };
        Give: {
            card: string;
            figure: string;
            type: "give";
        };
        HandOver: {
            figure: string;
            to?: string;
            type: "hand-over";
        };
        HandShown: {
            cards?: string[];
            seat: string;
            to: string;
            type: "hand-shown";
        };
        Happened: {
            fact: string;
            type: "happened";
        };
        Hatch: {
            card: string;
            figure: string;
            type: "hatch";
        };
        Hive: {
            place: string;
            type: "hive";
        };
        Hived: {
            place: string;
            seat: string;
            type: "hived";
        };
        HoldRope: {
            figure: string;
            item: string;
            type: "hold-rope";
        };
        HormoneStorm: {
            figure: string;
            type: "hormone-storm";
        };
        Hurt: {
            amount: number;
            figure: string;
            type: "hurt";
        };
        Item: {
            at: string;
            card: string;
            copies?: string;
            held_by?: string;
            home?: string;
            id: string;
            marks?: string[];
        };
        ItemCopied: {
            card: string;
            item: string;
            type: "item-copied";
        };
        ItemFound: {
            item: components["schemas"]["Item"];
            type: "item-found";
        };
        ItemLost: {
            item: string;
            type: "item-lost";
        };
        ItemMarked: {
            item: string;
            mark: string;
            on?: boolean;
            type: "item-marked";
        };
        ItemMoved: {
            item: string;
            to: string;
            type: "item-moved";
        };
        ItemView: {
            at: string;
            card: string;
            copies?: string;
            held_by?: string;
            home?: string;
            id: string;
            marks?: string[];
        };
        JoinShaft: {
            place: string;
            shaft: string;
            type: "join-shaft";
        };
        Killed: {
            figure: string;
            type: "killed";
        };
        Left: {
            figure: string;
            how?: "" | "evacuated" | "sacrificed";
            type: "left";
        };
        LetGo: {
            figure: string;
            type: "let-go";
        };
        Linked: {
            on?: boolean;
            one: string;
            other: string;
            type: "linked";
        };
        LocationDamaged: {
            on?: boolean;
            place: string;
            type: "location-damaged";
        };
        LocationDestroyed: {
            place: string;
            type: "location-destroyed";
        };
        LocationPlayed: {
            fresh?: boolean;
            place: components["schemas"]["Place"];
            type: "location-played";
        };
        ManualShown: {
            card: string;
            seat: string;
            type: "manual-shown";
        };
        Marked: {
            figure: string;
            mark: string;
            on?: boolean;
            type: "marked";
        };
        MarkerSplit: {
            marker: string;
            new: string;
            real?: string;
            seat: string;
            type: "marker-split";
        };
        MarkersSwapped: {
            one: string;
            other: string;
            type: "markers-swapped";
        };
        MarkerView: {
            figure: string;
            id: string;
            moved?: number;
            place: string;
        };
        Merge: {
            figure: string;
            target: string;
            type: "merge";
        };
        Modifier: {
            amount: number;
            becomes?: boolean;
            per?: "" | "coverer" | "earlier-attacker" | "foe-token" | "token";
            stat: "armour" | "damage" | "dash" | "defence" | "hand" | "hit" | "income" | "life" | "luck" | "moves" | "power" | "research" | "resistance" | "rotation-cost" | "speed" | "stealth-cost" | "wounds";
            when?: string[];
        };
        Move: {
            figures: string[];
            place: string;
            type: "move";
        };
        Moved: {
            cost?: number;
            pieces: string[];
            to: string;
            type: "moved";
        };
        MoveMarker: {
            marker: string;
            place: string;
            type: "move-marker";
        };
        NameCard: {
            card: string;
            purpose: "purge" | "scout" | "seek" | "store";
            type: "name-card";
        };
        NeedView: {
            code: string;
            have: number;
            text: string;
            want: number;
        };
        Noted: {
            about?: string[];
            note: string;
            type: "noted";
        };
        NothingFound: {
            seat: string;
            type: "nothing-found";
        };
        OpenView: {
            attacks: components["schemas"]["Attack"][];
            boosts: {
                [key: string]: components["schemas"]["BoostView"];
            };
            facts: string[];
            figures: {
                [key: string]: components["schemas"]["FigureView"];
            };
            fresh: string[];
            items: {
                [key: string]: components["schemas"]["ItemView"];
            };
            markers: {
                [key: string]: components["schemas"]["MarkerView"];
            };
            numbered: number;
            order: string[];
            outcome: components["schemas"]["Outcome"] | null;
            places: {
                [key: string]: components["schemas"]["PlaceView"];
            };
            round: string;
            settings: components["schemas"]["Settings"];
            sides: {
                [key: string]: components["schemas"]["SideView"];
            };
            strings: {
                [key: string]: string[];
            };
            timers: {
                [key: string]: components["schemas"]["TimerView"];
            };
            turn: number;
            used: string[];
        };
        OrderSet: {
            order: string[];
            type: "order-set";
        };
        Outcome: {
            allied?: boolean;
            by_objective?: boolean;
            casualties?: components["schemas"]["Casualty"][];
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            reason: string;
            upgrades?: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            winners: string[];
        };
        Phrase: {
            code: string;
            values?: (string | number | string[] | components["schemas"]["Phrase"])[];
        };
        Pick: {
            card: string;
            listed?: boolean;
            type: "pick";
        };
        PickAdjustment: {
            kind: "boost" | "damage" | "fetch" | "figure" | "item" | "move" | "table" | "tally";
            type: "pick-adjustment";
        };
        PickUp: {
            figure: string;
            item: string;
            type: "pick-up";
        };
        Place: {
            branch_of?: string;
            card: string;
            damaged?: boolean;
            exits?: string[];
            hives?: string[];
            home?: string;
            id: string;
            items?: string[];
            module: string;
            starting?: boolean;
        };
        PlacesSwapped: {
            one: string;
            other: string;
            type: "places-swapped";
        };
        PlaceView: {
            branch_of?: string;
            card: string;
            damaged?: boolean;
            exits?: string[];
            hives?: string[];
            home?: string;
            id: string;
            items?: string[];
            module: string;
            starting?: boolean;
        };
        PlayLocation: {
            card: string;
            left: boolean;
            place?: string;
            type: "play-location";
        };
        PlayManual: {
            card: string;
            source?: string;
            type: "play-manual";
        };
        Pump: {
            figure: string;
            stat: "damage" | "resistance";
            type: "pump";
        };
        ReadyRope: {
            figure: string;
            item?: string;
            type: "ready-rope";
        };
        Rearmed: {
            attack: number;
            type: "rearmed";
            weapon: number;
        };
        Recycle: {
            type: "recycle";
        };
        Reload: {
            figure: string;
            item: string;
            type: "reload";
        };
        RemoveAdjustment: {
            change: components["schemas"]["Adjust"];
            type: "remove-adjustment";
        };
        RestorePower: {
            figure: string;
            type: "restore-power";
        };
        Retargeted: {
            attack: number;
            target: string;
            type: "retargeted";
        };
        Revealed: {
            marker: string;
            type: "revealed";
        };
        RivalChanged: {
            figure: string;
            rival?: string;
            type: "rival-changed";
        };
        RollDie: {
            type: "roll-die";
        };
        Rolled: {
            about?: string[];
            bound?: number;
            roll: number;
            type: "rolled";
            why: string;
        };
        RopeHeld: {
            by?: string;
            item: string;
            type: "rope-held";
        };
        Rotated: {
            figures: string[];
            on?: boolean;
            type: "rotated";
        };
        RotateIdly: {
            figure: string;
            type: "rotate-idly";
        };
        RoundBegan: {
            round: string;
            type: "round-began";
        };
        Rummage: {
            figure: string;
            type: "rummage";
        };
        Search: {
            card: string;
            figure: string;
            type: "search";
        };
        Settings: {
            base: components["schemas"]["BaseRules"];
            difficulty: string;
            prompts: string;
            random_centre: boolean;
            selection: string;
            terms: components["schemas"]["Terms"];
            turn_limit: number;
            young_queen: boolean;
        };
        Shapes: {
            action: components["schemas"]["Adjust"] | components["schemas"]["Challenge"] | components["schemas"]["Copy"] | components["schemas"]["Dash"] | components["schemas"]["Declare"] | components["schemas"]["Discard"] | components["schemas"]["Done"] | components["schemas"]["DragQueen"] | components["schemas"]["Drop"] | components["schemas"]["Enthrone"] | components["schemas"]["Evacuate"] | components["schemas"]["EvacuateQueen"] | components["schemas"]["Explore"] | components["schemas"]["Expose"] | components["schemas"]["Fetch"] | components["schemas"]["FindChip"] | components["schemas"]["FollowInstinct"] | components["schemas"]["Formation"] | components["schemas"]["Give"] | components["schemas"]["HandOver"] | components["schemas"]["Hatch"] | components["schemas"]["Hive"] | components["schemas"]["HoldRope"] | components["schemas"]["HormoneStorm"] | components["schemas"]["JoinShaft"] | components["schemas"]["LetGo"] | components["schemas"]["Merge"] | components["schemas"]["Move"] | components["schemas"]["MoveMarker"] | components["schemas"]["NameCard"] | components["schemas"]["Pick"] | components["schemas"]["PickAdjustment"] | components["schemas"]["PickUp"] | components["schemas"]["PlayLocation"] | components["schemas"]["PlayManual"] | components["schemas"]["Pump"] | components["schemas"]["ReadyRope"] | components["schemas"]["Recycle"] | components["schemas"]["Reload"] | components["schemas"]["RemoveAdjustment"] | components["schemas"]["RestorePower"] | components["schemas"]["RollDie"] | components["schemas"]["RotateIdly"] | components["schemas"]["Rummage"] | components["schemas"]["Search"] | components["schemas"]["StartCountdown"] | components["schemas"]["StepOut"] | components["schemas"]["Sweep"] | components["schemas"]["TakeToHand"] | components["schemas"]["Use"];
            detail: components["schemas"]["Detail"] | null;
            event: components["schemas"]["Achieved"] | components["schemas"]["AdjustmentProposed"] | components["schemas"]["AdjustmentRemoved"] | components["schemas"]["Aimed"] | components["schemas"]["AttackCancelled"] | components["schemas"]["AttackDeclared"] | components["schemas"]["AttackResolved"] | components["schemas"]["Became"] | components["schemas"]["BoostEnded"] | components["schemas"]["Boosted"] | components["schemas"]["CaptorChanged"] | components["schemas"]["CardMoved"] | components["schemas"]["CardUsed"] | components["schemas"]["CastChosen"] | components["schemas"]["ChamberOpened"] | components["schemas"]["CombatEnded"] | components["schemas"]["ControlChanged"] | components["schemas"]["Corrected"] | components["schemas"]["Dealt"] | components["schemas"]["DecoyRemoved"] | components["schemas"]["DieCast"] | components["schemas"]["DieShifted"] | components["schemas"]["Drawn"] | components["schemas"]["Eliminated"] | components["schemas"]["Entered"] | components["schemas"]["GameEnded"] | components["schemas"]["HandShown"] | components["schemas"]["Happened"] | components["schemas"]["Hived"] | components["schemas"]["Hurt"] | components["schemas"]["ItemCopied"] | components["schemas"]["ItemFound"] | components["schemas"]["ItemLost"] | components["schemas"]["ItemMarked"] | components["schemas"]["ItemMoved"] | components["schemas"]["Killed"] | components["schemas"]["Left"] | components["schemas"]["Linked"] | components["schemas"]["LocationDamaged"] | components["schemas"]["LocationDestroyed"] | components["schemas"]["LocationPlayed"] | components["schemas"]["ManualShown"] | components["schemas"]["Marked"] | components["schemas"]["MarkerSplit"] | components["schemas"]["MarkersSwapped"] | components["schemas"]["Moved"] | components["schemas"]["Noted"] | components["schemas"]["NothingFound"] | components["schemas"]["OrderSet"] | components["schemas"]["PlacesSwapped"] | components["schemas"]["Rearmed"] | components["schemas"]["Retargeted"] | components["schemas"]["Revealed"] | components["schemas"]["RivalChanged"] | components["schemas"]["Rolled"] | components["schemas"]["RopeHeld"] | components["schemas"]["Rotated"] | components["schemas"]["RoundBegan"] | components["schemas"]["Shuffled"] | components["schemas"]["SpawningSettled"] | components["schemas"]["Stored"] | components["schemas"]["Strung"] | components["schemas"]["Tallied"] | components["schemas"]["TimerEnded"] | components["schemas"]["TimerSet"] | components["schemas"]["TokenKilled"] | components["schemas"]["TokensChanged"] | components["schemas"]["TurnBegan"] | components["schemas"]["UsedUp"] | components["schemas"]["WayOpened"] | components["schemas"]["WentHidden"];
            view: components["schemas"]["View"];
        };
        Shuffled: {
            source: string;
            to: string;
            type: "shuffled";
        };
        SideView: {
            cast: string[];
            deeds: string[];
            faction: string;
            gear: string[];
            goal: number;
            hand_size: number;
            honour: number;
            leader_goal: number;
            name: string;
            out: boolean;
            party: "" | "blooded" | "solo" | "unblooded";
            pool: number;
            rescued: number;
            research: number;
            seat: string;
            start: string[];
            team: string;
        };
        SpawningSettled: {
            type: "spawning-settled";
        };
        StartCountdown: {
            figure: string;
            type: "start-countdown";
        };
        StepOut: {
            figure: string;
            type: "step-out";
        };
        Stored: {
            card?: string;
            figure: string;
            seat: string;
            type: "stored";
        };
        Strung: {
            left: boolean;
            place: string;
            string: string;
            type: "strung";
        };
        Sweep: {
            figures: string[];
            type: "sweep";
        };
        TakeToHand: {
            card: string;
            type: "take-to-hand";
        };
        Tallied: {
            amount: number;
            seat: string;
            tally: "goal" | "hand_size" | "honour" | "leader_goal" | "pool" | "rescued" | "research";
            type: "tallied";
        };
        Terms: {
            automatic: boolean;
            cooperative: boolean;
            copies: {
                [key: string]: number;
            };
            deck_size: number;
            default_seats: string[];
            expands: boolean;
            factions: string[];
            fewest_seats: number;
            hands: {
                [key: string]: number;
            };
            id: string;
            marine_items: number;
            modules: boolean;
            most_seats: number;
            name: string;
            outfit: "prey" | "total-war" | "war";
            pools: {
                [key: string]: number;
            };
            rescues: number;
            summary: string;
            tokens: number;
        };
        Timer: {
            amount?: number;
            due: number;
            figure?: string;
            id: string;
            kind: string;
            other?: string;
            place: string;
        };
        TimerEnded: {
            timer: string;
            type: "timer-ended";
        };
        TimerSet: {
            timer: components["schemas"]["Timer"];
            type: "timer-set";
        };
        TimerView: {
            amount?: number;
            due: number;
            figure?: string;
            id: string;
            kind: string;
            other?: string;
            place: string;
        };
        TokenKilled: {
            figure: string;
            type: "token-killed";
        };
        TokensChanged: {
            amount: number;
            figure: string;
            type: "tokens-changed";
        };
        TurnBegan: {
            turn: number;
            type: "turn-began";
        };
        Use: {
            ability?: number;
            again?: boolean;
            amount?: number;
            attack?: number;
            card: string;
            figure?: string;
            other?: string;
            source?: string;
            target?: string;
            type: "use";
            under?: string;
        };
        UsedUp: {
            key: string;
            type: "used-up";
        };
        View: {
            advice: components["schemas"]["Advice"] | null;
            blows: string[];
            cards: {
                [key: string]: components["schemas"]["Card"];
            };
            goals: {
                [key: string]: number;
            };
            hand_sizes: {
                [key: string]: number;
            };
            names: {
                [key: string]: string;
            };
            needs: {
                [key: string]: components["schemas"]["NeedView"][];
            };
            notice: string;
            objectives: {
                [key: string]: boolean;
            };
            piles: {
                [key: string]: string[];
            };
            real: {
                [key: string]: string;
            };
            resources: {
                [key: string]: string[];
            };
            seat: string | null;
            sizes: {
                [key: string]: number;
            };
            standing: {
                [key: string]: components["schemas"]["FigureStats"];
            };
            table: components["schemas"]["OpenView"];
            texts: {
                [key: string]: string;
            };
        };
        WayOpened: {
            one: string;
            other: string;
            type: "way-opened";
        };
        Weapon: {
            acid?: number;
            adds_power?: boolean;
            damage: number;
            faces?: number[];
            hit?: number;
            needs?: string;
            reach: "close" | "far" | "long" | "short";
            traits?: ("blast" | "bursts" | "club" | "dud" | "emplaced" | "keen" | "returns" | "seizes" | "single-use" | "slow" | "thrown")[];
        };
        WentHidden: {
            figure: string;
            markers: string[];
            real?: string;
            seat?: string;
            type: "went-hidden";
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Ability = components['schemas']['Ability'];
export type Achieved = components['schemas']['Achieved'];
export type Adjust = components['schemas']['Adjust'];
export type AdjustmentProposed = components['schemas']['AdjustmentProposed'];
export type AdjustmentRemoved = components['schemas']['AdjustmentRemoved'];
export type Advice = components['schemas']['Advice'];
export type Aimed = components['schemas']['Aimed'];
export type Attack = components['schemas']['Attack'];
export type AttackCancelled = components['schemas']['AttackCancelled'];
export type AttackDeclared = components['schemas']['AttackDeclared'];
export type AttackResolved = components['schemas']['AttackResolved'];
export type Aura = components['schemas']['Aura'];
export type BaseRules = components['schemas']['BaseRules'];
export type Became = components['schemas']['Became'];
export type Boost = components['schemas']['Boost'];
export type Boosted = components['schemas']['Boosted'];
export type BoostEnded = components['schemas']['BoostEnded'];
export type BoostView = components['schemas']['BoostView'];
export type CaptorChanged = components['schemas']['CaptorChanged'];
export type Card = components['schemas']['Card'];
export type CardMoved = components['schemas']['CardMoved'];
export type CardUsed = components['schemas']['CardUsed'];
export type CastChosen = components['schemas']['CastChosen'];
export type Casualty = components['schemas']['Casualty'];
export type Challenge = components['schemas']['Challenge'];
export type ChamberOpened = components['schemas']['ChamberOpened'];
export type CombatEnded = components['schemas']['CombatEnded'];
export type ControlChanged = components['schemas']['ControlChanged'];
export type Copy = components['schemas']['Copy'];
export type Corrected = components['schemas']['Corrected'];
export type Dash = components['schemas']['Dash'];
export type Dealt = components['schemas']['Dealt'];
export type Declare = components['schemas']['Declare'];
export type DecoyRemoved = components['schemas']['DecoyRemoved'];
export type Detail = components['schemas']['Detail'];
export type DieCast = components['schemas']['DieCast'];
export type DieShifted = components['schemas']['DieShifted'];
export type Discard = components['schemas']['Discard'];
export type Done = components['schemas']['Done'];
export type DragQueen = components['schemas']['DragQueen'];
export type Drawn = components['schemas']['Drawn'];
export type Drop = components['schemas']['Drop'];
export type Effect = components['schemas']['Effect'];
export type Eliminated = components['schemas']['Eliminated'];
export type Entered = components['schemas']['Entered'];
export type Enthrone = components['schemas']['Enthrone'];
export type Evacuate = components['schemas']['Evacuate'];
export type EvacuateQueen = components['schemas']['EvacuateQueen'];
export type Explore = components['schemas']['Explore'];
export type Expose = components['schemas']['Expose'];
export type Fetch = components['schemas']['Fetch'];
export type Figure = components['schemas']['Figure'];
export type FigureStats = components['schemas']['FigureStats'];
export type FigureView = components['schemas']['FigureView'];
export type FindChip = components['schemas']['FindChip'];
export type FollowInstinct = components['schemas']['FollowInstinct'];
export type Formation = components['schemas']['Formation'];
export type GameEnded = components['schemas']['GameEnded'];
export type Give = components['schemas']['Give'];
export type HandOver = components['schemas']['HandOver'];
export type HandShown = components['schemas']['HandShown'];
export type Happened = components['schemas']['Happened'];
export type Hatch = components['schemas']['Hatch'];
export type Hive = components['schemas']['Hive'];
export type Hived = components['schemas']['Hived'];
export type HoldRope = components['schemas']['HoldRope'];
export type HormoneStorm = components['schemas']['HormoneStorm'];
export type Hurt = components['schemas']['Hurt'];
export type Item = components['schemas']['Item'];
export type ItemCopied = components['schemas']['ItemCopied'];
export type ItemFound = components['schemas']['ItemFound'];
export type ItemLost = components['schemas']['ItemLost'];
export type ItemMarked = components['schemas']['ItemMarked'];
export type ItemMoved = components['schemas']['ItemMoved'];
export type ItemView = components['schemas']['ItemView'];
export type JoinShaft = components['schemas']['JoinShaft'];
export type Killed = components['schemas']['Killed'];
export type Left = components['schemas']['Left'];
export type LetGo = components['schemas']['LetGo'];
export type Linked = components['schemas']['Linked'];
export type LocationDamaged = components['schemas']['LocationDamaged'];
export type LocationDestroyed = components['schemas']['LocationDestroyed'];
export type LocationPlayed = components['schemas']['LocationPlayed'];
export type ManualShown = components['schemas']['ManualShown'];
export type Marked = components['schemas']['Marked'];
export type MarkerSplit = components['schemas']['MarkerSplit'];
export type MarkersSwapped = components['schemas']['MarkersSwapped'];
export type MarkerView = components['schemas']['MarkerView'];
export type Merge = components['schemas']['Merge'];
export type Modifier = components['schemas']['Modifier'];
export type Move = components['schemas']['Move'];
export type Moved = components['schemas']['Moved'];
export type MoveMarker = components['schemas']['MoveMarker'];
export type NameCard = components['schemas']['NameCard'];
export type NeedView = components['schemas']['NeedView'];
export type Noted = components['schemas']['Noted'];
export type NothingFound = components['schemas']['NothingFound'];
export type OpenView = components['schemas']['OpenView'];
export type OrderSet = components['schemas']['OrderSet'];
export type Outcome = components['schemas']['Outcome'];
export type Phrase = components['schemas']['Phrase'];
export type Pick = components['schemas']['Pick'];
export type PickAdjustment = components['schemas']['PickAdjustment'];
export type PickUp = components['schemas']['PickUp'];
export type Place = components['schemas']['Place'];
export type PlacesSwapped = components['schemas']['PlacesSwapped'];
export type PlaceView = components['schemas']['PlaceView'];
export type PlayLocation = components['schemas']['PlayLocation'];
export type PlayManual = components['schemas']['PlayManual'];
export type Pump = components['schemas']['Pump'];
export type ReadyRope = components['schemas']['ReadyRope'];
export type Rearmed = components['schemas']['Rearmed'];
export type Recycle = components['schemas']['Recycle'];
export type Reload = components['schemas']['Reload'];
export type RemoveAdjustment = components['schemas']['RemoveAdjustment'];
export type RestorePower = components['schemas']['RestorePower'];
export type Retargeted = components['schemas']['Retargeted'];
export type Revealed = components['schemas']['Revealed'];
export type RivalChanged = components['schemas']['RivalChanged'];
export type RollDie = components['schemas']['RollDie'];
export type Rolled = components['schemas']['Rolled'];
export type RopeHeld = components['schemas']['RopeHeld'];
export type Rotated = components['schemas']['Rotated'];
export type RotateIdly = components['schemas']['RotateIdly'];
export type RoundBegan = components['schemas']['RoundBegan'];
export type Rummage = components['schemas']['Rummage'];
export type Search = components['schemas']['Search'];
export type Settings = components['schemas']['Settings'];
export type Shapes = components['schemas']['Shapes'];
export type Shuffled = components['schemas']['Shuffled'];
export type SideView = components['schemas']['SideView'];
export type SpawningSettled = components['schemas']['SpawningSettled'];
export type StartCountdown = components['schemas']['StartCountdown'];
export type StepOut = components['schemas']['StepOut'];
export type Stored = components['schemas']['Stored'];
export type Strung = components['schemas']['Strung'];
export type Sweep = components['schemas']['Sweep'];
export type TakeToHand = components['schemas']['TakeToHand'];
export type Tallied = components['schemas']['Tallied'];
export type Terms = components['schemas']['Terms'];
export type Timer = components['schemas']['Timer'];
export type TimerEnded = components['schemas']['TimerEnded'];
export type TimerSet = components['schemas']['TimerSet'];
export type TimerView = components['schemas']['TimerView'];
export type TokenKilled = components['schemas']['TokenKilled'];
export type TokensChanged = components['schemas']['TokensChanged'];
export type TurnBegan = components['schemas']['TurnBegan'];
export type Use = components['schemas']['Use'];
export type UsedUp = components['schemas']['UsedUp'];
export type View = components['schemas']['View'];
export type WayOpened = components['schemas']['WayOpened'];
export type Weapon = components['schemas']['Weapon'];
export type WentHidden = components['schemas']['WentHidden'];
