declare const RELEASE: { version: string; files: string[]; languages: string[] };
