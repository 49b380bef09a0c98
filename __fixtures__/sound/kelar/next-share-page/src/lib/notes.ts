export interface Note {
  id: string;
  heading: string;
  body: string;
}

const notes = new Map<string, Note>();

export async function findNote(id: string): Promise<Note | undefined> {
  return notes.get(id);
}
