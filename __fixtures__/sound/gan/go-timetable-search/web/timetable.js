const loadSailings = () => fetch("sailings.json").then((r) => r.json());
