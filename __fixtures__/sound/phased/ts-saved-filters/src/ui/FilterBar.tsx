export function FilterBar() { return <form role="search" />; }
