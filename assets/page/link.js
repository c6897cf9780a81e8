// The WebSocket to the host, which mends itself.

import { latestMemo, remember } from "./memory.js";
import { change, state } from "./state.js";

// In milliseconds.
const SILENCE = 6000; // The host sends a pulse every two seconds.
const LATE_PULSE = 3000;
const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;
const UNTIL_LOST = 1500;

/** @type {WebSocket | null} */
let socket = null;
/** @type {(view: Host.View) => void} */
let show = () => {};
let hasView = false; // from this socket
let isEnded = false; // by the host, on purpose
let taps = 0;
let answered = 0;
let heardAt = 0;
let wait = FIRST_WAIT;
let timer = 0; // for the next try, or for giving this one up
let lostTimer = 0;

/** @param {(view: Host.View) => void} listener */
export function openLink(listener) {
  show = listener;
  addEventListener("hashchange", connect);
  addEventListener("online", wake);
  addEventListener("pageshow", wake);
  document.addEventListener("visibilitychange", wake);
  connect();
}

/**
 * Says whether the tap went. One that is made while the link is down is not kept for later.
 * @param {Omit<Host.Tap, "number">} tap
 */
export function send(tap) {
  if (isEnded) connect();
  if (!hasView || socket?.readyState !== WebSocket.OPEN) return false;
  taps += 1;
  socket.send(JSON.stringify({ number: taps, ...tap }));
  return true;
}

export function isAnswered() {
  return answered >= taps;
}

function connect() {
  hangUp();
  isEnded = false;
  const address = new URL("link", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = arrive;
  socket.onmessage = (event) => hear(event.data);
  socket.onclose = retry;
  expectPulse();
  expectView();
}

function arrive() {
  /** @type {Host.Arrival} */
  const arrival = {
    key: location.hash.slice(1),
    languages: navigator.languages.slice(0, 16),
    memo: latestMemo(),
  };
  socket?.send(JSON.stringify(arrival));
}

/** @param {string} text */
function hear(text) {
  expectPulse();
  if (!text) return;
  /** @type {Host.View} */
  const view = JSON.parse(text);
  clearTimeout(lostTimer);
  lostTimer = 0;
  wait = FIRST_WAIT;
  hasView = true;
  answered = view.answers;
  isEnded = view.is_last;
  if (isEnded) hangUp();
  remember(view);
  show(view);
}

function retry() {
  hangUp();
  expectView();
  timer = setTimeout(connect, wait * (0.5 + Math.random())); // A class does not all come at once.
  wait = Math.min(2 * wait, LONGEST_WAIT);
}

/** A tablet that has slept may still believe in a socket that the host has given up. */
function wake() {
  const isDoubtful = !socket || Date.now() - heardAt > LATE_PULSE;
  if (isDoubtful && !isEnded && !document.hidden) connect();
}

function expectPulse() {
  heardAt = Date.now();
  clearTimeout(timer);
  timer = setTimeout(retry, SILENCE);
}

/** A first view may be slow, since the host has to start its seats. That is no lost link. */
function expectView() {
  if (socket && !state.view) return;
  lostTimer ||= setTimeout(() => change({ isLost: true }), UNTIL_LOST);
}

function hangUp() {
  clearTimeout(timer);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
  hasView = false;
  taps = answered = 0;
}
