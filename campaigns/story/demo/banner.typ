// The sample war's banner: the ship, venting fire, above the planet that it is falling into.
#set page(width: 2000pt, height: 1000pt, margin: 0pt, fill: rgb("#04070c"))

#let at(x, y, body) = place(dx: x * 1pt, dy: y * 1pt, body)
#let disc(x, y, r, fill) = at(x - r, y - r, circle(radius: r * 1pt, fill: fill))
#let slab(x, y, w, h, fill) = at(x, y, rect(width: w * 1pt, height: h * 1pt, fill: fill))
#let plate(fill, ..corners) = place(polygon(
  fill: fill,
  ..corners.pos().map(((x, y)) => (x * 1pt, y * 1pt)),
))
#let glow(x, y, r, colour) = for step in range(16) {
  disc(x, y, r * calc.pow(0.85, step), colour.transparentize(96% - step * 1.5%))
}
#let scatter(n, salt) = calc.fract(calc.abs(calc.sin(n * salt) * 43758.5))
#let (hull, edge, fire, lamp) = ("#0b121a", "#33485a", "#ff7a2e", "#ffd9a0").map(rgb)

#for n in range(1, 600) {
  let light = white.transparentize(20% + 70% * scatter(n, 3.7))
  disc(2000 * scatter(n, 12.99), 1000 * scatter(n, 78.23), 0.6 + scatter(n, 5.1), light)
}

// The planet is drawn as rings, since a gradient of this size is slow to make.
#let air = gradient.linear(
  (rgb("#140806"), 0%), (rgb("#2a0f09"), 25%), (rgb("#6b2610"), 50%), (rgb("#55200f"), 58%),
  (rgb("#a8451a"), 72%), (rgb("#93391a"), 77%), (rgb("#ffb070"), 88%), (rgb("#4a2212"), 89%),
  (rgb("#04070c"), 100%),
)
#disc(1750, 1460, 760, air.sample(0%))
#for step in range(100) {
  let (r, ink) = (760 + step * 4, air.sample(step * 1%))
  at(1750 - r, 1460 - r, circle(radius: r * 1pt, stroke: 6pt + ink))
}

#at(550, 380, rotate(7deg, box(width: 900pt, height: 220pt, {
  for y in (78, 142) { glow(18, y, 62, rgb("#6fd8ff")) }
  for y in (58, 122) {
    plate(hull, (20, y), (70, y + 6), (70, y + 34), (20, y + 40))
    slab(18, y + 4, 4, 32, rgb("#d8f6ff"))
  }
  plate(edge, (64, 50), (100, 34), (230, 34), (266, 84), (64, 84))
  plate(hull, (64, 53), (100, 37), (229, 37), (266, 88), (266, 134), (230, 182), (100, 182), (64, 166))
  slab(260, 98, 360, 26, hull)
  for n in range(6) {
    let x = 282 + n * 54
    if n != 3 { slab(x, 64, 46, 3, edge); slab(x, 67, 46, 33, hull) }
    slab(x, 122, 46, 34, hull)
  }
  plate(edge, (606, 74), (640, 55), (780, 55), (872, 97), (606, 97))
  plate(hull, (606, 77), (640, 58), (779, 58), (872, 100), (872, 120), (800, 160), (630, 160), (606, 142))
  plate(hull, (680, 60), (692, 30), (738, 30), (760, 60))
  for (x, high) in ((130, 30), (150, 18), (702, 28)) { slab(x, 37 - high, 2, high, edge) }
  for n in range(1, 60) {
    let (x, row) = if n < 34 { (632 + 9 * calc.rem(n * 7, 20), n) } else { (92 + 9 * calc.rem(n * 5, 16), n) }
    if scatter(n, 9.3) > 0.45 { slab(x, 84 + 18 * calc.rem(row, 3), 5, 2.5, lamp) }
  }
  glow(467, 94, 80, fire)
  disc(467, 96, 5, lamp)
  for n in range(1, 46) {
    let far = scatter(n, 4.4)
    disc(467 - 190 * far * scatter(n, 8.8), 92 - 120 * far, 2.2 - 1.6 * far, fire.lighten(30%))
  }
  at(400, 6, rotate(-32deg, rect(width: 44pt, height: 30pt, fill: hull, stroke: (top: 3pt + edge, bottom: 2pt + fire))))
  glow(703, 8, 12, red)
})))
