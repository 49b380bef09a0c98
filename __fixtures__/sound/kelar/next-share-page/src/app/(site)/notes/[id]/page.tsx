import { findNote } from '@/lib/notes';

export default async function NotePage({ params }) {
  const note = await findNote((await params).id);
  return <article>{note?.body}</article>;
}
