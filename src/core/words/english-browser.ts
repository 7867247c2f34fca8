// What only the browser player says. Games override these by key, so a key is never renamed or removed.
export const englishBrowser = {
  needsScript: "This game needs JavaScript.",

  // Reading
  storyText: "Story",
  choices: "Choices",
  controls: "Controls",
  autoAdvance: "Auto",
  skip: "Skip",
  skipStopped: "Skipping stops at text that you have not read.",
  hideText: "Hide",
  showText: "Show the text",
  fullScreen: "Full screen",
  close: "Close",
  previousPage: "Previous page",
  nextPage: "Next page",

  // Endings
  endings: "Endings",
  endingNumber: "Ending {number}",
  endingNotFound: "Not found yet",
  endingsFound: "Endings found: {found} of {count}",

  // Saves
  exportSave: "Export to a file",
  exportSlot: "Export {slot}",
  importSave: "Import a file",
  saveAsText: "Copy or paste a save as text",
  loadText: "Load this text",
  storageBlocked: "this browser blocks storage",
  storageFull: "this browser's storage is full",
  storageWarning: "Your progress is not being saved: {cause}. You can play on, and export a save to keep it.",

  // Settings
  settings: "Settings",
  textSettings: "Text",
  soundSettings: "Sound",
  displaySettings: "Display",
  textSpeed: "Text speed",
  instant: "Instant",
  autoSpeed: "Auto speed",
  textSize: "Text size",
  musicVolume: "Music",
  voiceVolume: "Voices",
  effectVolume: "Effects",
  skipUnread: "Skip unread text too",
  highContrast: "High contrast",
  reducedMotion: "Reduce motion",

  // Help
  helpPointer: "Click or tap the story to go on. Everything else has a button, and a key:",
  helpAuto: "Go on by itself",
  helpSkip: "Skip text already read",
};
