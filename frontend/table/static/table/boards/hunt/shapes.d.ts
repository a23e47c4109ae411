// Generated from the Python shapes by `make types`. Do not edit.

export interface components {
    schemas: {
        AcidCleared: {
            tile: string;
            type: "acid-cleared";
        };
        AcidSpilled: {
            tile: string;
            type: "acid-spilled";
        };
        ActionTaken: {
            cost?: number;
            figure: string;
            type: "action-taken";
            uses: string[];
        };
        Activate: {
            figure: string;
            type: "activate";
        };
        Activation: {
            figure: string;
            moved_before: number;
            points: number;
        };
        ActivationBegan: {
            figure: string;
            moved_before?: number;
            points: number;
            type: "activation-began";
        };
        ActivationEnded: {
            type: "activation-ended";
        };
        AddAcid: {
            tile: string;
            type: "add-acid";
        };
        AddDoor: {
            door: [
                string,
                string
            ];
            type: "add-door";
        };
        AddModel: {
            model: string;
            owner: string;
            type: "add-model";
        };
        Aim: {
            figure: string;
            type: "aim";
        };
        AimCard: {
            card: string;
            target?: string;
            type: "aim-card";
        };
        AimDie: {
            strike: components["schemas"]["Strike"];
            target: string;
            type: "aim-die";
        };
        Assign: {
            kit: string;
            seat: string;
            type: "assign";
        };
        AttackDeclared: {
            attack: string;
            figure: string;
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            target?: string;
            tile: string;
            type: "attack-declared";
        };
        Board: {
            doors: [
                string,
                string
            ][];
            tiles: {
                [key: string]: components["schemas"]["Tile"];
            };
        };
        Body: {
            id: string;
            name: string;
            team: string;
            tile: string;
            turn: number;
        };
        BodyTaken: {
            body: string;
            figure: string;
            type: "body-taken";
        };
        Boost: {
            amount?: number;
            figure?: string;
            one_attack?: boolean;
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            seat?: string;
            source: string;
            stat: string;
        };
        Boosted: {
            boost: components["schemas"]["Boost"];
            type: "boosted";
        };
        BoostsEnded: {
            boosts: components["schemas"]["Boost"][];
            type: "boosts-ended";
        };
        BreachesPlaced: {
            tiles: string[];
            type: "breaches-placed";
        };
        Building: {
            door_turns: number;
            seed: number | null;
            tile_turns: number;
            vent_turns: number;
        };
        BurningInferno: {
            figure: string;
            path: string[];
            type: "burning-inferno";
            weapon: string;
        };
        Card: {
            copies?: number;
            effects?: components["schemas"]["Effect"][];
            flavour?: string;
            id: string;
            name: string;
            range?: number;
            target?: "active-model" | "clean-tile" | "door" | "enemy-model" | "enemy-sides" | "enemy-tile" | "everyone" | "infested-tile" | "own-model" | "own-side" | "that-enemy" | "this-model" | "tile-in-sight";
            text?: string;
            when?: "active" | "attacked" | "enemy-moved" | "fighting" | "kill" | "shooting" | "shot-at" | "wounded";
            words?: string;
        };
        CardAnnounced: {
            seat: string;
            type: "card-announced";
        };
        CardCarriedOut: {
            card: string;
            corrections: number;
            seat: string;
            type: "card-carried-out";
        };
        CardDiscarded: {
            card: string;
            seat: string;
            type: "card-discarded";
        };
        CardDrawn: {
            card?: string;
            pile: string;
            seat: string;
            type: "card-drawn";
        };
        CardPlayed: {
            card: string;
            seat: string;
            type: "card-played";
        };
        CardText: {
            text: string;
        };
        Casualty: {
            by_ref?: string | null;
            by_seat?: string | null;
            level: number;
            model: string;
            ref: string;
            seat: string;
        };
        Check: {
            base: number;
            kind: "armour" | "cc" | "con" | "damage" | "dodge" | "force" | "heal" | "rs" | "treatment";
            modifiers?: components["schemas"]["Modifier"][];
        };
        CheckOdds: {
            chance: number;
            text: string;
        };
        ChoiceField: {
            label: string;
            name: string;
            terms: components["schemas"]["Term"][];
        };
        CleanseTile: {
            tile: string;
            type: "cleanse-tile";
        };
        ConditionTerm: {
            aims: components["schemas"]["Term"][];
            id: string;
            label: string;
        };
        Corrected: {
            seat: string;
            type: "corrected";
        };
        DeckForm: {
            cards: components["schemas"]["Card"][];
            deck: string;
            mission_cards: components["schemas"]["MissionCard"][];
            name: string;
            vocabulary: components["schemas"]["Vocabulary"];
        };
        DecksAssigned: {
            decks: {
                [key: string]: number;
            };
            seat: string;
            type: "decks-assigned";
        };
        Decline: {
            meaning?: string;
            offer?: string;
            type: "decline";
        };
        DecoyRemoved: {
            figure: string;
            type: "decoy-removed";
        };
        DeliverToVent: {
            captives: number;
            figure: string;
            tile: string;
            type: "deliver-to-vent";
        };
        Deploy: {
            kit: string;
            tile: string;
            type: "deploy";
        };
        Deployed: {
            id: string;
            kit?: string;
            seat: string;
            size: number;
            tile: string;
            type: "deployed";
        };
        DeployTheRest: {
            type: "deploy-the-rest";
        };
        Discard: {
            card: string;
            type: "discard";
        };
        DiscardsShuffled: {
            pile: string;
            type: "discards-shuffled";
        };
        Disengage: {
            figure: string;
            path: string[];
            type: "disengage";
        };
        DoorOpened: {
            door: [
                string,
                string
            ];
            figure?: string;
            type: "door-opened";
        };
        DoorSealed: {
            door: [
                string,
                string
            ];
            figure: string;
            type: "door-sealed";
        };
        DoorShut: {
            door: [
                string,
                string
            ];
            type: "door-shut";
        };
        Drop: {
            figure: string;
            token: string;
            type: "drop";
        };
        Effect: {
            amount?: number;
            effect: "action-points" | "con-test" | "discard" | "draw" | "exhaust" | "forbid" | "heal" | "hide" | "hit" | "ignore-wound" | "infest" | "modify" | "open-door" | "re-roll" | "reveal" | "sentry" | "sight" | "spawn" | "step";
            model?: ("alien-warrior" | "facehugger" | "infant-warrior" | "predalien" | "stalker") | null;
            stat?: ("armour" | "cc" | "cc-rate" | "cc-strength" | "cover" | "dodge" | "force" | "guard" | "heal" | "move" | "rs" | "rs-rate" | "rs-strength") | null;
            what?: ("doors" | "hide" | "objectives" | "run" | "sentry" | "shooting" | "vents") | null;
        };
        EffectTerm: {
            amount: components["schemas"]["NumberField"] | null;
            choice: components["schemas"]["ChoiceField"] | null;
            id: string;
            label: string;
            targets: {
                [key: string]: string[];
            };
        };
        Ending: {
            by_objective: boolean;
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            reason: string;
            winners: string[];
        };
        Entrust: {
            figure: string;
            type: "entrust";
        };
        EnvironmentDrawn: {
            card: string;
            type: "environment-drawn";
        };
        Exhausted: {
            figure: string;
            quietly?: boolean;
            type: "exhausted";
        };
        ExhaustModel: {
            target: string;
            type: "exhaust-model";
        };
        Fight: {
            figure: string;
            target: string;
            type: "fight";
            weapon: string;
        };
        Figure: {
            activated?: boolean;
            cargo?: string[];
            hiding?: boolean;
            id: string;
            kit: string;
            lost?: number;
            moved?: number;
            revealed?: boolean;
            seat: string;
            sentry?: boolean;
            size: number;
            team: string;
            tile: string;
            treated?: boolean;
            used?: string[];
            ventured?: boolean;
        };
        FigurePlaced: {
            figure: string;
            tile: string;
            type: "figure-placed";
        };
        FigureView: {
            activated: boolean;
            cargo: string[];
            hiding: boolean;
            id: string;
            kit: string | null;
            lost: number;
            moved: number;
            name: string;
            revealed: boolean;
            seat: string;
            sentry: boolean;
            size: number;
            tile: string;
            treated: boolean;
            used: string[];
            ventured: boolean;
        };
        ForceDoor: {
            figure: string;
            tile: string;
            type: "force-door";
        };
        Forecast: {
            chance?: number | null;
            dice: number;
            save?: components["schemas"]["Check"] | null;
            target: string;
            text: string;
            to_hit?: components["schemas"]["Check"] | null;
        };
        FragsChanged: {
            amount: number;
            seat: string;
            type: "frags-changed";
        };
        GameEnded: {
            ending: components["schemas"]["Ending"];
            type: "game-ended";
        };
        GiveInitiative: {
            seat: string;
            type: "give-initiative";
        };
        GiveSentry: {
            target: string;
            type: "give-sentry";
        };
        GiveWay: {
            figure: string;
            tile: string;
            type: "give-way";
        };
        GunLifted: {
            carrier: string;
            gun: string;
            type: "gun-lifted";
        };
        GunSetUp: {
            carrier?: string;
            figure: components["schemas"]["Figure"];
            type: "gun-set-up";
        };
        Hatched: {
            figure: components["schemas"]["Figure"];
            type: "hatched";
        };
        HealModel: {
            target: string;
            type: "heal-model";
        };
        Hid: {
            figure: string;
            type: "hid";
        };
        Hide: {
            figure: string;
            type: "hide";
        };
        HideLost: {
            figure: string;
            type: "hide-lost";
        };
        HideModel: {
            target: string;
            type: "hide-model";
        };
        InfestTile: {
            tile: string;
            type: "infest-tile";
        };
        Infiltrate: {
            tile: string;
            type: "infiltrate";
        };
        InitiativeGiven: {
            order: string[];
            type: "initiative-given";
        };
        InitiativeRolled: {
            order: string[];
            rolls: {
                [key: string]: number[];
            };
            type: "initiative-rolled";
        };
        Install: {
            figure: string;
            token: string;
            type: "install";
        };
        Interact: {
            figure: string;
            objective: number;
            type: "interact";
        };
        Killed: {
            body?: components["schemas"]["Body"] | null;
            casualties: components["schemas"]["Casualty"][];
            earned?: [
                string,
                number
            ] | null;
            figure: string;
            frags?: number;
            returns?: boolean;
            type: "killed";
        };
        Kit: {
            base: "large" | "medium" | "none" | "small";
            bonus?: string;
            faction: "aliens" | "marines" | "predators";
            id: string;
            level?: number;
            model: string;
            name: string;
            ref: string;
            role: "hq" | "pack" | "support" | "token" | "troop";
            seat: string;
            skills: string[];
            squad: string;
            squad_name?: string;
            stats: components["schemas"]["Stats"];
            weapons: components["schemas"]["Weapon"][];
        };
        LaunchGrenade: {
            figure: string;
            target: string;
            type: "launch-grenade";
            weapon: string;
        };
        LayArea: {
            tile: string;
            type: "lay-area";
        };
        LayDoor: {
            door: [
                string,
                string
            ];
            type: "lay-door";
        };
        LayTile: {
            joins: string[];
            room?: string;
            tile: string;
            type: "lay-tile";
        };
        LayVent: {
            joins: [
                string,
                string
            ];
            tile: string;
            type: "lay-vent";
        };
        LiftGun: {
            figure: string;
            gun: string;
            type: "lift-gun";
        };
        MakeWay: {
            seat: string;
            type: "make-way";
        };
        MapGrew: {
            deployment?: string[];
            doors?: [
                string,
                string
            ][];
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            seat?: string;
            tiles?: components["schemas"]["Tile"][];
            type: "map-grew";
            what: string;
        };
        MarkTarget: {
            tile: string;
            type: "mark-target";
        };
        Mission: {
            board: components["schemas"]["Board"];
            breaches: string[];
            collapsing: boolean;
            deployment: {
                [key: string]: string[];
            };
            deployments_for_two: {
                [key: string]: string[];
            }[];
            name: string;
            objectives: components["schemas"]["Objective"][];
            summary: string;
        };
        MissionCard: {
            aliens: components["schemas"]["Task"];
            copies?: number;
            id: string;
            marines: components["schemas"]["Task"];
            name: string;
            predators: components["schemas"]["Task"];
        };
        MissionCardDrawn: {
            card: string;
            seat: string;
            type: "mission-card-drawn";
        };
        ModelsShared: {
            reserves: {
                [key: string]: string[];
            };
            type: "models-shared";
        };
        Modifier: {
            amount: number;
            name: string;
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
        };
        Move: {
            figure: string;
            path: string[];
            type: "move";
        };
        Moved: {
            figure: string;
            how?: string;
            path: string[];
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            type: "moved";
        };
        MoveModel: {
            target: string;
            type: "move-model";
        };
        MoveToken: {
            token: string;
            type: "move-token";
        };
        Nest: {
            tile: string;
            type: "nest";
        };
        NumberField: {
            label: string;
            least: number;
            most: number;
            usual: number;
        };
        Objective: {
            after_previous?: boolean;
            faction: "aliens" | "marines" | "predators";
            infested?: boolean;
            install?: boolean;
            kind: "barricade" | "capture" | "carry" | "damage" | "deliver" | "evacuate" | "interact" | "kills" | "launch" | "reach" | "seal" | "trophies" | "weld";
            need?: number;
            optional?: boolean;
            percent?: number;
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            returning?: boolean;
            scaled?: boolean;
            sources?: string[];
            text: string;
            tiles?: string[];
            times?: number;
            token?: string;
        };
        ObjectiveMarked: {
            amount: number;
            objective: number;
            seat: string;
            tile: string;
            type: "objective-marked";
        };
        ObjectiveSet: {
            objective: components["schemas"]["Objective"];
            seat: string;
            type: "objective-set";
        };
        ObjectiveView: {
            done: number;
            locked: boolean;
            marks: {
                [key: string]: number;
            };
            needed: number;
            objective: components["schemas"]["Objective"];
        };
        OpenDoor: {
            figure: string;
            tile: string;
            type: "open-door";
        };
        Paroxysm: {
            figure: string;
            target: string;
            type: "paroxysm";
            weapon: string;
        };
        Pass: {
            figure: string;
            type: "pass";
        };
        Phrase: {
            code: string;
            values?: (string | number | string[] | components["schemas"]["Phrase"])[];
        };
        PickUp: {
            figure: string;
            token: string;
            type: "pick-up";
        };
        Pile: {
            deck: string[];
            discards: string[];
            name: string;
        };
        PlaceOn: {
            tile: string;
            type: "place-on";
        };
        PlayCard: {
            card: string;
            type: "play-card";
        };
        PointBlankShot: {
            figure: string;
            target: string;
            type: "point-blank-shot";
            weapon: string;
        };
        PointsSet: {
            points: number;
            quietly?: boolean;
            type: "points-set";
        };
        Progressed: {
            figure: string;
            objective: number;
            tile: string;
            type: "progressed";
        };
        Promoted: {
            bonus?: string;
            frags: number;
            level: number;
            squad: string;
            type: "promoted";
        };
        PromptsSet: {
            prompts: "every" | "routine" | "usual";
            seat: string;
            type: "prompts-set";
        };
        Rage: {
            figure: string;
            type: "rage";
        };
        RapidFire: {
            figure: string;
            target: string;
            type: "rapid-fire";
            weapon: string;
        };
        Readied: {
            figure: string;
            type: "readied";
        };
        ReadyModel: {
            target: string;
            type: "ready-model";
        };
        Redraw: {
            type: "redraw";
        };
        RemoveAcid: {
            tile: string;
            type: "remove-acid";
        };
        RemoveDoor: {
            door: [
                string,
                string
            ];
            type: "remove-door";
        };
        RemoveModel: {
            target: string;
            type: "remove-model";
        };
        Reroll: {
            type: "reroll";
        };
        RerollSpent: {
            seat: string;
            squad: string;
            type: "reroll-spent";
        };
        Returned: {
            casualty: number;
            figure: components["schemas"]["Figure"];
            frags?: number;
            type: "returned";
        };
        Reveal: {
            figure: string;
            type: "reveal";
        };
        RevealAs: {
            figure: string;
            kit: string;
            type: "reveal-as";
        };
        Revealed: {
            figure: string;
            kit: string;
            seat: string;
            swap?: string;
            type: "revealed";
        };
        RevealModel: {
            target: string;
            type: "reveal-model";
        };
        Rolled: {
            happens: boolean;
            needs: number;
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            roll: number;
            type: "rolled";
            what: string;
        };
        RolledForCard: {
            roll: number;
            seat: string;
            type: "rolled-for-card";
        };
        RollForCard: {
            type: "roll-for-card";
        };
        Run: {
            figure: string;
            path: string[];
            type: "run";
        };
        SealBulkhead: {
            figure: string;
            tile: string;
            type: "seal-bulkhead";
        };
        Sentry: {
            figure: string;
            type: "sentry";
        };
        SentrySet: {
            figure: string;
            type: "sentry-set";
        };
        SentrySpent: {
            figure: string;
            type: "sentry-spent";
        };
        SentryTaken: {
            figure: string;
            type: "sentry-taken";
        };
        SetPrompts: {
            prompts: "every" | "routine" | "usual";
            type: "set-prompts";
        };
        Settings: {
            building: components["schemas"]["Building"] | null;
            cards: boolean;
            collapsing: boolean;
            mission_cards: number;
            name: string;
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            points: number;
            scenario: string;
            spawn_limit: number;
            stand: components["schemas"]["Stand"] | null;
            summary: string;
            turn_limit: number;
        };
        SetUpGun: {
            carried?: boolean;
            figure: string;
            kit: string;
            type: "set-up-gun";
        };
        Shapes: {
            action: components["schemas"]["Activate"] | components["schemas"]["AddAcid"] | components["schemas"]["AddDoor"] | components["schemas"]["AddModel"] | components["schemas"]["Aim"] | components["schemas"]["AimCard"] | components["schemas"]["AimDie"] | components["schemas"]["Assign"] | components["schemas"]["BurningInferno"] | components["schemas"]["CleanseTile"] | components["schemas"]["Decline"] | components["schemas"]["DeliverToVent"] | components["schemas"]["Deploy"] | components["schemas"]["DeployTheRest"] | components["schemas"]["Discard"] | components["schemas"]["Disengage"] | components["schemas"]["Drop"] | components["schemas"]["Entrust"] | components["schemas"]["ExhaustModel"] | components["schemas"]["Fight"] | components["schemas"]["ForceDoor"] | components["schemas"]["GiveInitiative"] | components["schemas"]["GiveSentry"] | components["schemas"]["GiveWay"] | components["schemas"]["HealModel"] | components["schemas"]["Hide"] | components["schemas"]["HideModel"] | components["schemas"]["InfestTile"] | components["schemas"]["Infiltrate"] | components["schemas"]["Install"] | components["schemas"]["Interact"] | components["schemas"]["LaunchGrenade"] | components["schemas"]["LayArea"] | components["schemas"]["LayDoor"] | components["schemas"]["LayTile"] | components["schemas"]["LayVent"] | components["schemas"]["LiftGun"] | components["schemas"]["MakeWay"] | components["schemas"]["MarkTarget"] | components["schemas"]["Move"] | components["schemas"]["MoveModel"] | components["schemas"]["MoveToken"] | components["schemas"]["Nest"] | components["schemas"]["OpenDoor"] | components["schemas"]["Paroxysm"] | components["schemas"]["Pass"] | components["schemas"]["PickUp"] | components["schemas"]["PlaceOn"] | components["schemas"]["PlayCard"] | components["schemas"]["PointBlankShot"] | components["schemas"]["Rage"] | components["schemas"]["RapidFire"] | components["schemas"]["ReadyModel"] | components["schemas"]["Redraw"] | components["schemas"]["RemoveAcid"] | components["schemas"]["RemoveDoor"] | components["schemas"]["RemoveModel"] | components["schemas"]["Reroll"] | components["schemas"]["Reveal"] | components["schemas"]["RevealAs"] | components["schemas"]["RevealModel"] | components["schemas"]["RollForCard"] | components["schemas"]["Run"] | components["schemas"]["SealBulkhead"] | components["schemas"]["Sentry"] | components["schemas"]["SetPrompts"] | components["schemas"]["SetUpGun"] | components["schemas"]["Shoot"] | components["schemas"]["ShotgunBlast"] | components["schemas"]["SkulkingAdvance"] | components["schemas"]["Slip"] | components["schemas"]["SpitAcid"] | components["schemas"]["StayHidden"] | components["schemas"]["Suffer"] | components["schemas"]["TacticalMove"] | components["schemas"]["TakeBonus"] | components["schemas"]["TakeSentry"] | components["schemas"]["TakeTrophy"] | components["schemas"]["ThrowDisc"] | components["schemas"]["TreatWound"] | components["schemas"]["WeldVent"] | components["schemas"]["WoundModel"];
            detail: components["schemas"]["CardText"] | (components["schemas"]["CheckOdds"] | null) | components["schemas"]["Forecast"][];
            event: components["schemas"]["AcidCleared"] | components["schemas"]["AcidSpilled"] | components["schemas"]["ActionTaken"] | components["schemas"]["ActivationBegan"] | components["schemas"]["ActivationEnded"] | components["schemas"]["AttackDeclared"] | components["schemas"]["BodyTaken"] | components["schemas"]["Boosted"] | components["schemas"]["BoostsEnded"] | components["schemas"]["BreachesPlaced"] | components["schemas"]["CardAnnounced"] | components["schemas"]["CardCarriedOut"] | components["schemas"]["CardDiscarded"] | components["schemas"]["CardDrawn"] | components["schemas"]["CardPlayed"] | components["schemas"]["Corrected"] | components["schemas"]["DecksAssigned"] | components["schemas"]["DecoyRemoved"] | components["schemas"]["Deployed"] | components["schemas"]["DiscardsShuffled"] | components["schemas"]["DoorOpened"] | components["schemas"]["DoorSealed"] | components["schemas"]["DoorShut"] | components["schemas"]["EnvironmentDrawn"] | components["schemas"]["Exhausted"] | components["schemas"]["FigurePlaced"] | components["schemas"]["FragsChanged"] | components["schemas"]["GameEnded"] | components["schemas"]["GunLifted"] | components["schemas"]["GunSetUp"] | components["schemas"]["Hatched"] | components["schemas"]["Hid"] | components["schemas"]["HideLost"] | components["schemas"]["InitiativeGiven"] | components["schemas"]["InitiativeRolled"] | components["schemas"]["Killed"] | components["schemas"]["MapGrew"] | components["schemas"]["MissionCardDrawn"] | components["schemas"]["ModelsShared"] | components["schemas"]["Moved"] | components["schemas"]["ObjectiveMarked"] | components["schemas"]["ObjectiveSet"] | components["schemas"]["PointsSet"] | components["schemas"]["Progressed"] | components["schemas"]["Promoted"] | components["schemas"]["PromptsSet"] | components["schemas"]["Readied"] | components["schemas"]["RerollSpent"] | components["schemas"]["Returned"] | components["schemas"]["Revealed"] | components["schemas"]["Rolled"] | components["schemas"]["RolledForCard"] | components["schemas"]["SentrySet"] | components["schemas"]["SentrySpent"] | components["schemas"]["SentryTaken"] | components["schemas"]["SideOut"] | components["schemas"]["Survived"] | components["schemas"]["Tested"] | components["schemas"]["TileCleansed"] | components["schemas"]["TileCollapsed"] | components["schemas"]["TileInfested"] | components["schemas"]["TokenDelivered"] | components["schemas"]["TokenDropped"] | components["schemas"]["TokenLifted"] | components["schemas"]["TokenMoved"] | components["schemas"]["TokenPlaced"] | components["schemas"]["TurnBegan"] | components["schemas"]["VentWelded"] | components["schemas"]["Ventured"] | components["schemas"]["WaveRolled"] | components["schemas"]["WoundLost"] | components["schemas"]["WoundRegained"];
            view: components["schemas"]["View"];
        };
        Shoot: {
            figure: string;
            target: string;
            type: "shoot";
            weapon: string;
        };
        ShotgunBlast: {
            figure: string;
            path: string[];
            type: "shotgun-blast";
            weapon: string;
        };
        SideOut: {
            conceded?: boolean;
            seat: string;
            type: "side-out";
        };
        SideView: {
            barred: string;
            decks: {
                [key: string]: number;
            };
            deployment: string[];
            faction: "aliens" | "marines" | "predators";
            force: string[];
            frags: number;
            guns: string[];
            hand: string[] | null;
            hand_size: number;
            held: {
                [key: string]: number;
            };
            last_activated: string;
            luck: number;
            name: string;
            objectives: components["schemas"]["ObjectiveView"][];
            out: boolean;
            plays: number;
            prompts: "every" | "routine" | "usual";
            rerolled: string[];
            reserve: string[] | null;
            seals: number;
            seat: string;
            team: string;
            unrevealed: string[];
            welds: number;
        };
        Skill: {
            id: string;
            name: string;
            section: string;
            text: string;
        };
        SkulkingAdvance: {
            figure: string;
            tile: string;
            type: "skulking-advance";
        };
        Slip: {
            figure: string;
            tile: string;
            type: "slip";
        };
        SpitAcid: {
            figure: string;
            path: string[];
            type: "spit-acid";
            weapon: string;
        };
        Stand: {
            extra: number;
            hive: string;
            left_open: number;
            share: boolean;
            waves: components["schemas"]["Wave"][];
        };
        Stats: {
            armour: number;
            cc: number;
            con: number;
            impenetrable?: number;
            move: number;
            rs: number;
            st: number;
            wounds: number;
        };
        StayHidden: {
            figures: string[];
            type: "stay-hidden";
        };
        Strike: {
            figure: string;
            mode: "disc" | "fight" | "flames" | "point-blank" | "rapid" | "shoot" | "shotgun" | "spit";
            path?: string[];
            weapon: string;
        };
        Suffer: {
            target: string;
            type: "suffer";
        };
        Survived: {
            frags: number;
            squad: string;
            type: "survived";
        };
        TacticalMove: {
            figure: string;
            path: string[];
            type: "tactical-move";
        };
        TakeBonus: {
            bonus: string;
            type: "take-bonus";
        };
        TakeSentry: {
            target: string;
            type: "take-sentry";
        };
        TakeTrophy: {
            body: string;
            figure: string;
            objective: number;
            type: "take-trophy";
        };
        TargetTerm: {
            id: string;
            label: string;
            ranged: boolean;
        };
        Task: {
            condition: "carry-back" | "damage" | "deliver" | "evacuate" | "frags" | "interact" | "remove" | "trophies";
            need?: number;
            target?: ("room" | "rooms" | "tile" | "tiles") | null;
        };
        TaskField: {
            conditions: components["schemas"]["ConditionTerm"][];
            faction: string;
            label: string;
        };
        Term: {
            id: string;
            label: string;
        };
        Tested: {
            check: components["schemas"]["Check"];
            figure: string;
            passed: boolean;
            phrases?: {
                [key: string]: components["schemas"]["Phrase"];
            };
            reroll?: string;
            roll: number;
            target?: string;
            type: "tested";
        };
        ThrowDisc: {
            figure: string;
            path: string[];
            type: "throw-disc";
            weapon: string;
        };
        Tile: {
            id: string;
            infested?: boolean;
            joins: string[];
            kind: "corridor" | "room" | "vent";
            room?: string;
            vents?: string[];
            x: number;
            y: number;
        };
        TileCleansed: {
            tile: string;
            type: "tile-cleansed";
        };
        TileCollapsed: {
            tile: string;
            type: "tile-collapsed";
        };
        TileInfested: {
            tile: string;
            type: "tile-infested";
        };
        Token: {
            carrier?: string;
            delivered?: boolean;
            id: string;
            lifted?: number;
            name: string;
            objective: number;
            seat: string;
            tile?: string;
        };
        TokenDelivered: {
            tile: string;
            token: string;
            type: "token-delivered";
        };
        TokenDropped: {
            tile: string;
            token: string;
            type: "token-dropped";
        };
        TokenLifted: {
            figure: string;
            token: string;
            type: "token-lifted";
        };
        TokenMoved: {
            tile: string;
            token: string;
            type: "token-moved";
        };
        TokenPlaced: {
            token: components["schemas"]["Token"];
            type: "token-placed";
        };
        TreatWound: {
            figure: string;
            type: "treat-wound";
        };
        TriggerTerm: {
            id: string;
            label: string;
            ranged: boolean;
        };
        TurnBegan: {
            turn: number;
            type: "turn-began";
        };
        Ventured: {
            figure: string;
            type: "ventured";
        };
        VentWelded: {
            figure: string;
            tile: string;
            type: "vent-welded";
        };
        View: {
            acid: {
                [key: string]: number;
            };
            active: components["schemas"]["Activation"] | null;
            board: components["schemas"]["Board"];
            bodies: components["schemas"]["Body"][];
            boosts: components["schemas"]["Boost"][];
            breaches: string[];
            capacity: {
                [key: string]: number;
            };
            cards: {
                [key: string]: components["schemas"]["Card"];
            };
            casualties: components["schemas"]["Casualty"][];
            collapsing: string[];
            ending: components["schemas"]["Ending"] | null;
            engaged: string[];
            environment: string;
            experience: {
                [key: string]: number;
            };
            figures: components["schemas"]["FigureView"][];
            kits: {
                [key: string]: components["schemas"]["Kit"];
            };
            numbered: number;
            occupied: {
                [key: string]: number;
            };
            order: string[];
            piles: {
                [key: string]: components["schemas"]["Pile"];
            };
            seat: string | null;
            sees: {
                [key: string]: string[];
            };
            settings: components["schemas"]["Settings"];
            sides: components["schemas"]["SideView"][];
            skills: {
                [key: string]: components["schemas"]["Skill"];
            };
            tokens: components["schemas"]["Token"][];
            turn: number;
        };
        Vocabulary: {
            copies: components["schemas"]["NumberField"];
            effects: components["schemas"]["EffectTerm"][];
            longest: {
                [key: string]: number;
            };
            need: components["schemas"]["NumberField"];
            range: components["schemas"]["NumberField"];
            targets: components["schemas"]["TargetTerm"][];
            tasks: components["schemas"]["TaskField"][];
            triggers: components["schemas"]["TriggerTerm"][];
        };
        Wave: {
            alternate?: {
                [key: string]: number;
            };
            name: string;
            normal?: {
                [key: string]: number;
            };
            up_to: number;
        };
        WaveRolled: {
            roll: number;
            short?: boolean;
            tile: string;
            tokens: number;
            type: "wave-rolled";
            wave: string;
        };
        Weapon: {
            adds?: boolean;
            avv: number;
            close?: boolean;
            id: string;
            inferred?: string;
            name: string;
            rate: number;
            skills?: string[];
            strength: number;
        };
        WeldVent: {
            figure: string;
            tile: string;
            type: "weld-vent";
        };
        WoundLost: {
            figure: string;
            instead_of?: string;
            type: "wound-lost";
        };
        WoundModel: {
            target: string;
            type: "wound-model";
        };
        WoundRegained: {
            figure: string;
            treated?: boolean;
            type: "wound-regained";
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AcidCleared = components['schemas']['AcidCleared'];
export type AcidSpilled = components['schemas']['AcidSpilled'];
export type ActionTaken = components['schemas']['ActionTaken'];
export type Activate = components['schemas']['Activate'];
export type Activation = components['schemas']['Activation'];
export type ActivationBegan = components['schemas']['ActivationBegan'];
export type ActivationEnded = components['schemas']['ActivationEnded'];
export type AddAcid = components['schemas']['AddAcid'];
export type AddDoor = components['schemas']['AddDoor'];
export type AddModel = components['schemas']['AddModel'];
export type Aim = components['schemas']['Aim'];
export type AimCard = components['schemas']['AimCard'];
export type AimDie = components['schemas']['AimDie'];
export type Assign = components['schemas']['Assign'];
export type AttackDeclared = components['schemas']['AttackDeclared'];
export type Board = components['schemas']['Board'];
export type Body = components['schemas']['Body'];
export type BodyTaken = components['schemas']['BodyTaken'];
export type Boost = components['schemas']['Boost'];
export type Boosted = components['schemas']['Boosted'];
export type BoostsEnded = components['schemas']['BoostsEnded'];
export type BreachesPlaced = components['schemas']['BreachesPlaced'];
export type Building = components['schemas']['Building'];
export type BurningInferno = components['schemas']['BurningInferno'];
export type Card = components['schemas']['Card'];
export type CardAnnounced = components['schemas']['CardAnnounced'];
export type CardCarriedOut = components['schemas']['CardCarriedOut'];
export type CardDiscarded = components['schemas']['CardDiscarded'];
export type CardDrawn = components['schemas']['CardDrawn'];
export type CardPlayed = components['schemas']['CardPlayed'];
export type CardText = components['schemas']['CardText'];
export type Casualty = components['schemas']['Casualty'];
export type Check = components['schemas']['Check'];
export type CheckOdds = components['schemas']['CheckOdds'];
export type ChoiceField = components['schemas']['ChoiceField'];
export type CleanseTile = components['schemas']['CleanseTile'];
export type ConditionTerm = components['schemas']['ConditionTerm'];
export type Corrected = components['schemas']['Corrected'];
export type DeckForm = components['schemas']['DeckForm'];
export type DecksAssigned = components['schemas']['DecksAssigned'];
export type Decline = components['schemas']['Decline'];
export type DecoyRemoved = components['schemas']['DecoyRemoved'];
export type DeliverToVent = components['schemas']['DeliverToVent'];
export type Deploy = components['schemas']['Deploy'];
export type Deployed = components['schemas']['Deployed'];
export type DeployTheRest = components['schemas']['DeployTheRest'];
export type Discard = components['schemas']['Discard'];
export type DiscardsShuffled = components['schemas']['DiscardsShuffled'];
export type Disengage = components['schemas']['Disengage'];
export type DoorOpened = components['schemas']['DoorOpened'];
export type DoorSealed = components['schemas']['DoorSealed'];
export type DoorShut = components['schemas']['DoorShut'];
export type Drop = components['schemas']['Drop'];
export type Effect = components['schemas']['Effect'];
export type EffectTerm = components['schemas']['EffectTerm'];
export type Ending = components['schemas']['Ending'];
export type Entrust = components['schemas']['Entrust'];
export type EnvironmentDrawn = components['schemas']['EnvironmentDrawn'];
export type Exhausted = components['schemas']['Exhausted'];
export type ExhaustModel = components['schemas']['ExhaustModel'];
export type Fight = components['schemas']['Fight'];
export type Figure = components['schemas']['Figure'];
export type FigurePlaced = components['schemas']['FigurePlaced'];
export type FigureView = components['schemas']['FigureView'];
export type ForceDoor = components['schemas']['ForceDoor'];
export type Forecast = components['schemas']['Forecast'];
export type FragsChanged = components['schemas']['FragsChanged'];
export type GameEnded = components['schemas']['GameEnded'];
export type GiveInitiative = components['schemas']['GiveInitiative'];
export type GiveSentry = components['schemas']['GiveSentry'];
export type GiveWay = components['schemas']['GiveWay'];
export type GunLifted = components['schemas']['GunLifted'];
export type GunSetUp = components['schemas']['GunSetUp'];
export type Hatched = components['schemas']['Hatched'];
export type HealModel = components['schemas']['HealModel'];
export type Hid = components['schemas']['Hid'];
export type Hide = components['schemas']['Hide'];
export type HideLost = components['schemas']['HideLost'];
export type HideModel = components['schemas']['HideModel'];
export type InfestTile = components['schemas']['InfestTile'];
export type Infiltrate = components['schemas']['Infiltrate'];
export type InitiativeGiven = components['schemas']['InitiativeGiven'];
export type InitiativeRolled = components['schemas']['InitiativeRolled'];
export type Install = components['schemas']['Install'];
export type Interact = components['schemas']['Interact'];
export type Killed = components['schemas']['Killed'];
export type Kit = components['schemas']['Kit'];
export type LaunchGrenade = components['schemas']['LaunchGrenade'];
export type LayArea = components['schemas']['LayArea'];
export type LayDoor = components['schemas']['LayDoor'];
export type LayTile = components['schemas']['LayTile'];
export type LayVent = components['schemas']['LayVent'];
export type LiftGun = components['schemas']['LiftGun'];
export type MakeWay = components['schemas']['MakeWay'];
export type MapGrew = components['schemas']['MapGrew'];
export type MarkTarget = components['schemas']['MarkTarget'];
export type Mission = components['schemas']['Mission'];
export type MissionCard = components['schemas']['MissionCard'];
export type MissionCardDrawn = components['schemas']['MissionCardDrawn'];
export type ModelsShared = components['schemas']['ModelsShared'];
export type Modifier = components['schemas']['Modifier'];
export type Move = components['schemas']['Move'];
export type Moved = components['schemas']['Moved'];
export type MoveModel = components['schemas']['MoveModel'];
export type MoveToken = components['schemas']['MoveToken'];
export type Nest = components['schemas']['Nest'];
export type NumberField = components['schemas']['NumberField'];
export type Objective = components['schemas']['Objective'];
export type ObjectiveMarked = components['schemas']['ObjectiveMarked'];
export type ObjectiveSet = components['schemas']['ObjectiveSet'];
export type ObjectiveView = components['schemas']['ObjectiveView'];
export type OpenDoor = components['schemas']['OpenDoor'];
export type Paroxysm = components['schemas']['Paroxysm'];
export type Pass = components['schemas']['Pass'];
export type Phrase = components['schemas']['Phrase'];
export type PickUp = components['schemas']['PickUp'];
export type Pile = components['schemas']['Pile'];
export type PlaceOn = components['schemas']['PlaceOn'];
export type PlayCard = components['schemas']['PlayCard'];
export type PointBlankShot = components['schemas']['PointBlankShot'];
export type PointsSet = components['schemas']['PointsSet'];
export type Progressed = components['schemas']['Progressed'];
export type Promoted = components['schemas']['Promoted'];
export type PromptsSet = components['schemas']['PromptsSet'];
export type Rage = components['schemas']['Rage'];
export type RapidFire = components['schemas']['RapidFire'];
export type Readied = components['schemas']['Readied'];
export type ReadyModel = components['schemas']['ReadyModel'];
export type Redraw = components['schemas']['Redraw'];
export type RemoveAcid = components['schemas']['RemoveAcid'];
export type RemoveDoor = components['schemas']['RemoveDoor'];
export type RemoveModel = components['schemas']['RemoveModel'];
export type Reroll = components['schemas']['Reroll'];
export type RerollSpent = components['schemas']['RerollSpent'];
export type Returned = components['schemas']['Returned'];
export type Reveal = components['schemas']['Reveal'];
export type RevealAs = components['schemas']['RevealAs'];
export type Revealed = components['schemas']['Revealed'];
export type RevealModel = components['schemas']['RevealModel'];
export type Rolled = components['schemas']['Rolled'];
export type RolledForCard = components['schemas']['RolledForCard'];
export type RollForCard = components['schemas']['RollForCard'];
export type Run = components['schemas']['Run'];
export type SealBulkhead = components['schemas']['SealBulkhead'];
export type Sentry = components['schemas']['Sentry'];
export type SentrySet = components['schemas']['SentrySet'];
export type SentrySpent = components['schemas']['SentrySpent'];
export type SentryTaken = components['schemas']['SentryTaken'];
export type SetPrompts = components['schemas']['SetPrompts'];
export type Settings = components['schemas']['Settings'];
export type SetUpGun = components['schemas']['SetUpGun'];
export type Shapes = components['schemas']['Shapes'];
export type Shoot = components['schemas']['Shoot'];
export type ShotgunBlast = components['schemas']['ShotgunBlast'];
export type SideOut = components['schemas']['SideOut'];
export type SideView = components['schemas']['SideView'];
export type Skill = components['schemas']['Skill'];
export type SkulkingAdvance = components['schemas']['SkulkingAdvance'];
export type Slip = components['schemas']['Slip'];
export type SpitAcid = components['schemas']['SpitAcid'];
export type Stand = components['schemas']['Stand'];
export type Stats = components['schemas']['Stats'];
export type StayHidden = components['schemas']['StayHidden'];
export type Strike = components['schemas']['Strike'];
export type Suffer = components['schemas']['Suffer'];
export type Survived = components['schemas']['Survived'];
export type TacticalMove = components['schemas']['TacticalMove'];
export type TakeBonus = components['schemas']['TakeBonus'];
export type TakeSentry = components['schemas']['TakeSentry'];
export type TakeTrophy = components['schemas']['TakeTrophy'];
export type TargetTerm = components['schemas']['TargetTerm'];
export type Task = components['schemas']['Task'];
export type TaskField = components['schemas']['TaskField'];
export type Term = components['schemas']['Term'];
export type Tested = components['schemas']['Tested'];
export type ThrowDisc = components['schemas']['ThrowDisc'];
export type Tile = components['schemas']['Tile'];
export type TileCleansed = components['schemas']['TileCleansed'];
export type TileCollapsed = components['schemas']['TileCollapsed'];
export type TileInfested = components['schemas']['TileInfested'];
export type Token = components['schemas']['Token'];
export type TokenDelivered = components['schemas']['TokenDelivered'];
export type TokenDropped = components['schemas']['TokenDropped'];
export type TokenLifted = components['schemas']['TokenLifted'];
export type TokenMoved = components['schemas']['TokenMoved'];
export type TokenPlaced = components['schemas']['TokenPlaced'];
export type TreatWound = components['schemas']['TreatWound'];
export type TriggerTerm = components['schemas']['TriggerTerm'];
export type TurnBegan = components['schemas']['TurnBegan'];
export type Ventured = components['schemas']['Ventured'];
export type VentWelded = components['schemas']['VentWelded'];
export type View = components['schemas']['View'];
export type Vocabulary = components['schemas']['Vocabulary'];
export type Wave = components['schemas']['Wave'];
export type WaveRolled = components['schemas']['WaveRolled'];
export type Weapon = components['schemas']['Weapon'];
export type WeldVent = components['schemas']['WeldVent'];
export type WoundLost = components['schemas']['WoundLost'];
export type WoundModel = components['schemas']['WoundModel'];
export type WoundRegained = components['schemas']['WoundRegained'];
