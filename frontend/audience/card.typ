// The picture of a link. It draws a `Card` of cards.py and any SVG. Text is data, never markup.

#let (card, art) = json(bytes(sys.inputs.data))
#let accent = rgb(card.colour)
#let muted = rgb("#95a8b6")

#set page(width: 1200pt, height: 630pt, margin: 0pt, fill: rgb("#070c12"))
#set text(font: "DejaVu Sans Mono", fill: rgb("#eef4f8"), size: 28pt)
#set par(leading: 0.45em, spacing: 0pt)

// Text is cut short until it fits the width, in at most this many lines.
#let fitted(words, width, size, lines: 1, ..style) = context {
  let set-out(letters) = text(size: size, ..style, letters)
  let room = measure(set-out((("X",) * lines).join("\n"))).height + size / 3
  let letters = words.clusters()
  let shown = words
  while letters.len() > 1 and measure(block(width: width, set-out(shown))).height > room {
    letters = letters.slice(0, -calc.max(1, calc.quo(letters.len(), 20)))
    shown = letters.join().trim() + "…"
  }
  block(width: width, set-out(shown))
}

#let mark(row, size) = image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path fill-rule='evenodd' fill='"
    + row.colour + "' d='" + row.mark + "'/></svg>"),
  width: size,
)

// A long word may break anywhere, so that it cannot run off the picture.
#show regex("\S{16,}"): word => word.text.clusters().map(box).join()

#let is-long = card.title.clusters().len() > 27

#place(rect(width: 12pt, height: 100%, fill: accent))
#place(dx: 64pt, dy: 44pt, stack(
  spacing: 24pt,
  fitted(upper(card.context), 1070pt, 26pt, fill: accent, weight: "bold"),
  fitted(card.title, 1070pt, if is-long { 42pt } else { 64pt }, lines: 2, weight: "bold"),
  fitted(card.description, 1070pt, 27pt, fill: muted),
))

#if art != none {
  place(bottom + right, dx: -20pt, dy: -20pt, image(
    bytes(art), width: 830pt, height: 380pt, fit: "contain",
  ))
  place(bottom, dx: 64pt, dy: -40pt, grid(
    columns: (54pt, 230pt),
    rows: 84pt,
    align: horizon,
    ..card.rows.map(row => (
      mark(row, 38pt),
      stack(
        spacing: 12pt,
        fitted(row.name, 230pt, 24pt, weight: "bold"),
        text(size: 22pt, fill: accent, row.note),
      ),
    )).flatten(),
  ))
} else if card.rows.len() == 1 {
  let row = card.rows.first()
  place(bottom, dx: 64pt, dy: -70pt, grid(
    columns: (300pt, 770pt),
    align: horizon,
    mark(row, 240pt),
    stack(
      spacing: 30pt,
      fitted(row.name, 770pt, 54pt, weight: "bold", fill: rgb(row.colour)),
      text(size: 44pt, row.note),
    ),
  ))
} else {
  let is-full = card.rows.len() > 2
  place(bottom, dx: 64pt, dy: -44pt, grid(
    columns: (130pt, 686pt, 254pt),
    rows: if is-full { 80pt } else { 150pt },
    align: (horizon, horizon, horizon + right),
    stroke: (top: 1.5pt + rgb("#253442")),
    ..card.rows.map(row => (
      mark(row, if is-full { 48pt } else { 96pt }),
      fitted(row.name, 680pt, if is-full { 36pt } else { 44pt }, weight: "bold"),
      text(size: 32pt, fill: accent, row.note),
    )).flatten(),
  ))
}
