// Generated from the Python shapes by `make types`. Do not edit.

export interface components {
    schemas: {
        Art: {
            d: string;
            kind: "fitting" | "glow" | "hull" | "light" | "line" | "plate" | "strut";
            mirror?: boolean;
        };
        Boon: {
            limit?: number;
            points?: number;
            rule?: string;
        };
        EditorSetup: {
            account: number;
            content: unknown;
            id: number | null;
            key: string;
            module: string;
            play: string;
            revision: number;
            system: string;
            text: string;
        };
        LibraryItem: {
            fault: string;
            text: string;
            title: string;
        };
        LibraryVerdict: {
            caution?: string;
            content?: unknown;
            fault?: string;
            items?: components["schemas"]["LibraryItem"][];
            summary?: string;
        };
        MapContent: {
            map: components["schemas"]["WarMap"];
            missions: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            picture: string;
        };
        PaginatedStoredLibraryFileList: {
            next: string | null;
            results: components["schemas"]["StoredLibraryFile"][];
        };
        Replies: {
            "GET library/": components["schemas"]["PaginatedStoredLibraryFileList"];
            "GET library/{id}/": components["schemas"]["StoredLibraryFile"];
            "POST library/": components["schemas"]["StoredLibraryFile"];
            "POST library/{id}/share/": components["schemas"]["StoredLibraryFile"];
            "POST library/check/": components["schemas"]["LibraryVerdict"];
            "PUT library/{id}/": components["schemas"]["StoredLibraryFile"];
        };
        Sector: {
            about?: string;
            boon?: components["schemas"]["Boon"];
            box?: [
                number,
                number,
                number,
                number
            ] | null;
            home?: boolean;
            id: string;
            missions?: string[];
            name: string;
            neighbours?: string[];
            outline?: [
                number,
                number
            ][];
        };
        StoredLibraryFile: {
            readonly id: number;
            key: string;
            name: string;
            owner: string;
            revision: number;
            scenario: string;
            shared: boolean;
            summary: string;
            system: string;
            text: string;
            updated_at?: string;
            url: string;
        };
        WarMap: {
            art?: components["schemas"]["Art"][];
            id?: string;
            name: string;
            sector: components["schemas"]["Sector"][];
            size?: [
                number,
                number
            ] | null;
            summary?: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Art = components['schemas']['Art'];
export type Boon = components['schemas']['Boon'];
export type EditorSetup = components['schemas']['EditorSetup'];
export type LibraryItem = components['schemas']['LibraryItem'];
export type LibraryVerdict = components['schemas']['LibraryVerdict'];
export type MapContent = components['schemas']['MapContent'];
export type PaginatedStoredLibraryFileList = components['schemas']['PaginatedStoredLibraryFileList'];
export type Replies = components['schemas']['Replies'];
export type Sector = components['schemas']['Sector'];
export type StoredLibraryFile = components['schemas']['StoredLibraryFile'];
export type WarMap = components['schemas']['WarMap'];
