// What only the browser player says. Games override these by key, so a key is never renamed or removed.
export const englishBrowser = {
  needsScript: "This game needs JavaScript.",
  settings: "Settings",
};
