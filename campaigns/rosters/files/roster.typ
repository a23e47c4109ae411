// The printed roster. Everything that it shows comes from pdf_file.py, as data.
#let data = json(bytes(sys.inputs.data))
#let grey = luma(85)
#let hairline = 0.4pt + luma(170)

#set document(title: data.name)
#set text(font: "Libertinus Serif", size: 9.5pt, lang: "en")
#set par(leading: 0.5em, spacing: 0.7em)
#set page(
  paper: data.paper,
  margin: (x: 13mm, top: 12mm, bottom: 16mm),
  footer: context text(8pt, grey)[
    Catalogue #data.version · Made with Theseus, an unofficial fan tool
    #h(1fr) #counter(page).display("1 / 1", both: true)
  ],
)
#set table(stroke: (x, y) => if y > 0 { (top: hairline) }, inset: (x: 4pt, y: 3pt))

#let caption(body) = text(7.5pt, grey, weight: "bold", tracking: 0.04em, body)
#let tick(filled) = box(
  width: 3.2mm, height: 3.2mm, baseline: 0.5mm, stroke: 0.5pt,
  fill: if filled { luma(110) },
)
#let ticks(number, filled: 0) = box(range(number).map(n => tick(n < filled)).join(h(0.4mm)))
#let times(count, name) = if count > 1 [#count × #name] else [#name]

#let summary = {
  grid(
    columns: (1fr, auto), column-gutter: 8mm, align: (left + bottom, right + bottom),
    [#text(20pt, weight: "bold", data.name) \ #text(11pt, grey, data.about)],
    [#text(20pt, weight: "bold", data.score) \ #text(11pt, grey, data.measure)],
  )
  line(length: 100%, stroke: 1.2pt)
  text(9pt, data.terms.join("  ·  "))
  if data.ranks != "" { par(text(9pt)[*Levels of the force:* #data.ranks]) }
  if data.problems.len() > 0 {
    block(width: 100%, inset: 7pt, stroke: (left: 2pt), fill: luma(240))[
      *This draft cannot be fielded.*
      #list(..data.problems)
    ]
  }
  table(
    columns: (3fr, auto, 3fr, auto, auto),
    align: (left, left, left, left, right),
    table.header(..(if data.of_cards { "Card" } else { "Unit" }, "Type", "Options", if data.top_level > 1 { "Experience" } else { "" }, if data.of_cards { "" } else { "Points" }).map(caption)),
    ..data.rows.map(row => (
      if row.name == "" { strong(times(row.count, row.unit)) } else [
        #strong(row.name) \ #times(row.count, row.unit)
      ],
      row.category, row.options, row.experience, if data.of_cards { "" } else [#row.points],
    )).flatten(),
  )
}

#let models(unit) = table(
  columns: (1fr, ..data.stat_headings.map(_ => auto), if unit.copies > 1 { 40% } else { 17% }),
  align: (x, y) => if x == 0 or x > data.stat_headings.len() { left } else { center },
  ..("Model", ..data.stat_headings, data.wounds_heading).map(caption),
  ..unit.card.models.map(model => (
    [
      #strong(times(model.count * unit.copies, model.name)) \
      #text(7.5pt, grey, (model.weapons.join(", "), emph(model.skills.join(", "))).filter(
        part => part not in (none, emph(none))).join(" · "))
    ],
    ..model.stats,
    range(model.count * unit.copies).map(_ => ticks(model.wounds)).join([ #h(1mm)]),
  )).flatten(),
)

#let weapons(unit) = table(
  columns: (30%, ..data.weapon_headings.map(_ => 11mm), 1fr),
  align: (x, y) => if x == 0 or x > data.weapon_headings.len() { left } else { center },
  inset: (x: 4pt, y: 2.4pt),
  ..("Weapon", ..data.weapon_headings, "Special").map(caption),
  ..unit.card.weapons.map(weapon => (
    weapon.name, ..weapon.stats, text(9pt, emph(weapon.skills.join(", "))),
  )).flatten(),
)

#let card(unit) = block(breakable: false, width: 100%, above: 4mm, stroke: 0.8pt, radius: 3pt, clip: true, {
  block(width: 100%, fill: luma(232), inset: 6pt, below: 0pt, grid(
    columns: (1fr, auto), column-gutter: 5mm, align: horizon,
    if unit.name == "" { text(12pt, strong(times(unit.count, unit.unit))) } else [
      #text(12pt, strong(unit.name)) #h(2mm) #times(unit.count, unit.unit)
    ],
    [#unit.category#if not data.of_cards [ · *#unit.points points*]],
  ))
  block(width: 100%, inset: (x: 2pt, y: 3pt), above: 0pt, {
    if unit.card.models.len() > 0 { models(unit) }
    if unit.card.weapons.len() > 0 { weapons(unit) }
    pad(x: 4pt, bottom: 4pt, {
      set par(spacing: 0.45em)
      for (name, effect) in unit.card.skills { par(text(8.5pt)[*#name* #h(1mm) #effect]) }
      for (name, boxes) in unit.card.tracks { par[*#name* #h(1mm) #ticks(boxes)] }
      if unit.card.gains_levels {
        v(1mm)
        [*Level #unit.level* #h(1mm) #ticks(data.top_level, filled: unit.level) #h(1fr)]
        [*Frags #if unit.frags > 0 [#unit.frags]* #h(1mm)]
        range(4).map(group => ticks(5, filled: unit.frags - 5 * group)).join(h(1.6mm))
      }
    })
  })
})

#summary
#if data.of_cards {
  columns(2, gutter: 4mm, for unit in data.cards { card(unit) })
} else {
  for unit in data.cards { card(unit) }
}
