export function Shelf() { return <h1>My shelf</h1>; }
