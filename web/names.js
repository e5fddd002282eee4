// What the page and the service worker both call things in the browser's cache storage.

export const SHELF_PREFIX = "kotoba-keep ";
// By folder, since other copies of the game may share the origin.
export const SHELF = SHELF_PREFIX + new URL("./", location).pathname;
export const KEPT_PAGE = "index.html"; // Its Release header says which it is.
// Notes that a page leaves for the worker, each good for one visit.
export const FALL_BACK = "fall-back";
export const GO_FORWARD = "go-forward";
export const RELEASE_FILE = "release.txt";
