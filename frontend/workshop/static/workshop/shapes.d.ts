// Generated from the Python shapes by `make types`. Do not edit.

export interface components {
    schemas: {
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
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type EditorSetup = components['schemas']['EditorSetup'];
export type LibraryItem = components['schemas']['LibraryItem'];
export type LibraryVerdict = components['schemas']['LibraryVerdict'];
export type PaginatedStoredLibraryFileList = components['schemas']['PaginatedStoredLibraryFileList'];
export type Replies = components['schemas']['Replies'];
export type StoredLibraryFile = components['schemas']['StoredLibraryFile'];
