/** Runs in the page before its own scripts, and notes what it does in `window.watched`. It changes nothing. */
export function watchPage() {
  const gl = WebGL2RenderingContext.prototype;
  const [frames, tasks, compiles] = [[], [], []];
  const moments = {};
  let calls = 0;

  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = gl[name];
    gl[name] = function (...args) {
      calls++;
      moments.room ??= performance.now();
      return draw.apply(this, args);
    };
  }
  // These are the calls that wait for the shader compiler.
  for (const name of ['linkProgram', 'getProgramParameter', 'getProgramInfoLog', 'getShaderInfoLog']) {
    const ask = gl[name];
    gl[name] = function (...args) {
      const start = performance.now();
      const answer = ask.apply(this, args);
      compiles.push({ start, duration: performance.now() - start });
      return answer;
    };
  }
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask', buffered: true });

  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    if (document.querySelector('.title nav button')) moments.title ??= performance.now();
    if (document.querySelector('.hud')) moments.playable ??= performance.now();
    if (document.querySelector('.dusk.lifted')) moments.shown ??= performance.now();
    if (moments.room !== undefined || location.protocol === 'data:') frames.push(calls);
    calls = 0;
  });

  const compilingIn = (task) =>
    compiles
      .filter(({ start }) => start >= task.startTime && start < task.startTime + task.duration)
      .reduce((sum, { duration }) => sum + duration, 0);
  const start = () => ({
    ...moments,
    tasks: tasks.map((task) => [task.startTime, task.duration, compilingIn(task)].map(Math.round)),
    longestTask: Math.max(0, ...tasks.map((task) => task.duration - compilingIn(task))),
    longestWithShaders: Math.max(0, ...tasks.map((task) => task.duration)),
  });
  window.watched = { frames, start };
}

/** Runs in the page too, since a driver outside it would add its own delays to the time until day 1. */
export function hurryIntoGame() {
  const names = ['New game', 'Skip'];
  requestAnimationFrame(function frame() {
    const button = [...document.querySelectorAll('button')].find(({ textContent }) => textContent.startsWith(names[0]));
    button?.click();
    if (button) names.shift();
    if (names.length > 0) requestAnimationFrame(frame);
  });
}
