// The yearbook. Everything that it shows comes from book.py, as data.
#let data = json(bytes(sys.inputs.data))
#let accent = rgb(data.colour.light)
#let glow = rgb(data.colour.dark)
#let night = rgb("#070c12")
#let grey = rgb("#55646e")
#let gold = rgb("#a87413")
#let wash = accent.lighten(93%)
#let hairline = 0.4pt + rgb("#c3ccd1")
#let mono = "DejaVu Sans Mono"

#set document(title: data.name)
#set text(font: "Libertinus Serif", size: 10.5pt, lang: "en", region: "gb", fill: rgb("#15222b"))
#set par(leading: 0.62em, spacing: 1.1em)
#set page(paper: data.paper, margin: (x: 20mm, top: 22mm, bottom: 24mm))
#set table(
  stroke: (x, y) => (bottom: if y == 0 { 0.8pt + accent } else { hairline }),
  inset: (x: 4pt, y: 5pt),
)

// Small parts

#let tag(body, fill: grey, size: 7pt) = text(size, fill, font: mono, tracking: 0.1em, upper(body))
#let counted(number, noun) = [#number #noun#if number != 1 [s]]
#let drawing(box, body, ..size) = image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + box + "'>" + body + "</svg>"),
  format: "svg", ..size,
)
#let mark(look, theme: "light", gap: 0.35em) = if look != none {
  let path = "<path fill-rule='evenodd' fill='" + look.colour.at(theme) + "' d='" + look.mark + "'/>"
  box(baseline: 0.08em, drawing("0 0 24 24", path, height: 0.8em))
  h(gap)
}
#let named(who, theme: "light") = [#mark(who.look, theme: theme)#who.name]
#let medal(height) = drawing(
  "0 0 40 52",
  "<path fill='" + data.colour.light + "' d='M9 0h22v13L20 22 9 13z'/>"
    + "<circle cx='20' cy='35' r='14.5' fill='none' stroke='#b9861f' stroke-width='2.5'/>"
    + "<path fill='#b9861f' d='m20 26 2.6 6 6.4.6-4.9 4.2 1.5 6.3-5.6-3.4-5.6 3.4 1.5-6.3L11 32.6l6.4-.6z'/>",
  height: height,
)

#let styled(run) = run.at("styles", default: ()).fold([#run.text], (body, style) => (
  strong: strong, em: emph, s: strike, code: text.with(0.85em, font: mono),
).at(style)(body))

#let written(blocks) = for each in blocks {
  let body = each.runs.map(styled).join()
  if each.kind == "hr" { body = align(center, text(grey)[\* #h(1em) \* #h(1em) \*]) }
  if each.kind == "fence" { body = text(0.85em, font: mono, body) }
  if each.quoted { body = pad(left: 1.2em, emph(body)) }
  if each.kind == "heading" { block(sticky: true, above: 1.2em, text(1.1em, strong(body))) }
  else if each.depth > 0 {
    block(spacing: 0.62em, grid(columns: (1.4em * each.depth, 1fr), align(right, [#each.marker#h(0.5em)]), body))
  } else { block(width: 100%, spacing: 1.1em, body) }
}

// Photos stand in rows of one height, uncropped.
#let photo-row(photos) = layout(size => {
  let gap = 3mm
  let height = calc.min((size.width - gap * (photos.len() - 1)) / photos.map(p => p.shape).sum(), 62mm)
  block(breakable: false, width: 100%, align(center, grid(
    columns: photos.map(p => p.shape * height), column-gutter: gap, row-gutter: 1.6mm, align: left,
    ..photos.map(p => image(p.file, width: 100%, height: height)),
    ..photos.map(p => text(8.5pt, grey, emph(p.caption))),
  )))
})
#let photo-rows(photos) = for row in photos.chunks(if photos.len() in (2, 4) { 2 } else { 3 }) {
  block(above: 4mm, below: 0mm, photo-row(row))
}

#show heading.where(level: 1): it => {
  pagebreak(weak: true)
  block(below: 9mm, {
    block(below: 5mm, line(length: 22mm, stroke: 2.5pt + accent))
    text(30pt, weight: "regular", it.body)
  })
}
#show heading.where(level: 2): it => block(above: 9mm, below: 4mm, sticky: true, grid(
  columns: (auto, 1fr), column-gutter: 3mm, align: horizon,
  text(16pt, accent, weight: "regular", it.body), line(length: 100%, stroke: 0.6pt + accent),
))

// The cover

#let orbits = {
  for ring in range(1, 9) {
    let radius = 9mm + ring * ring * 2.6mm
    place(center + horizon, dx: 38mm, circle(radius: radius, stroke: 0.6pt + glow.transparentize(20% + ring * 8%)))
  }
  place(center + horizon, dx: 38mm, circle(radius: 6mm, fill: glow))
}
#page(fill: night, margin: 0pt, {
  set text(fill: white)
  block(width: 100%, height: 56%, clip: true, {
    if data.banner != none {
      // A long strip would be mostly cut away, and blurred, if it had to fill the whole height.
      let height = calc.min(1, 2 / data.banner.shape) * 100%
      place(bottom, image(data.banner.file, width: 100%, height: height, fit: "cover"))
    }
    else if data.war != none { pad(8mm, image(data.war.cover, width: 100%, height: 100%, fit: "contain")) }
    else { orbits }
  })
  place(top, dy: 56%, rect(width: 100%, height: 1.2mm, fill: glow))
  place(top, dy: 56% + 18mm, pad(x: 22mm, {
    tag([The yearbook#if not data.over [ so far]], fill: glow, size: 10pt)
    let letters = data.name.clusters().len()
    let size = if letters > 60 { 24pt } else if letters > 28 { 34pt } else { 44pt }
    block(above: 7mm, below: 9mm, par(leading: 0.42 * size, text(size, data.name)))
    text(14pt, rgb("#aab9c4"), emph[A #data.kind of #data.game])
  }))
  place(bottom, pad(x: 22mm, bottom: 20mm, grid(
    columns: (1fr, auto), align: bottom, column-gutter: 8mm,
    if data.champions.len() in (1, 2) {
      tag(if data.champions.len() > 1 [Champions] else [Champion], fill: glow)
      for who in data.champions { block(above: 3mm, text(15pt, named(who, theme: "dark"))) }
    } else [],
    tag(data.dates, fill: rgb("#aab9c4"), size: 8pt),
  )))
})

#set page(footer: context grid(
  columns: (1fr, auto), column-gutter: 8mm, align: horizon,
  tag(data.name, size: 6.5pt), text(9pt, accent, counter(page).display()),
))

// The opening page

#if data.figures.len() > 0 {
  block(width: 100%, stroke: (y: hairline), inset: (y: 6mm), below: 12mm, grid(
    columns: data.figures.map(_ => 1fr), align: center, row-gutter: 3mm,
    ..data.figures.map(((number, _)) => text(30pt, accent, str(number))),
    ..data.figures.map(((_, noun)) => tag(noun)),
  ))
}
#pad(x: 14mm, {
  if data.introduction.len() > 0 {
    set text(12pt)
    set par(justify: true, leading: 0.72em)
    written(data.introduction)
    v(10mm)
  }
  block(breakable: false, {
    block(below: 5mm, tag([Contents], fill: accent, size: 8pt))
    set text(12pt)
    set outline.entry(fill: repeat(gap: 0.3em, text(grey)[.]))
    show outline.entry: set block(above: 3.6mm)
    outline(title: none, depth: 1)
  })
})
#align(bottom, pad(x: 14mm, top: 8mm, text(8.5pt, grey)[
  #if data.abridged [This #data.kind is longer than one book can hold. The rest is on its pages. \ ]
  Made with Theseus, an unofficial fan tool. The chronicle is told from the recorded results.
]))

// The map and the standings

#let figures-table(headings, rows, first: (auto, 1fr), width: 17mm) = table(
  columns: (..first, ..range(headings.len() - first.len()).map(_ => width)),
  align: (x, y) => horizon + if x < first.len() { left } else { right },
  table.header(..headings.map(tag)),
  ..rows.flatten(),
)

// An organiser's own map may be taller than it is wide.
#let within(file, height) = layout(size => {
  let wide = image(file, width: size.width)
  if measure(wide).height > height { image(file, height: height) } else { wide }
})

#if data.war != none [
  = The war for the ship
  #align(center, within(data.war.map, 130mm))
  #v(4mm)
  #set table(inset: (x: 4pt, y: 7pt))
  #figures-table(("", "Team", "Wins", "Points", "Sectors"), data.war.teams.map(team => (
    text(grey, str(team.rank)), [#strong(named(team)) #h(2mm) #text(9pt, grey, team.forces)],
    str(team.wins), str(team.points), strong(str(team.sectors)),
  )))
  #if data.war.earlier.len() > 0 {
    block(above: 9mm, breakable: false, grid(
      columns: (1fr, 1fr), column-gutter: 4mm, row-gutter: 2mm,
      ..data.war.earlier.map(each => within(each.map, 60mm)),
      ..data.war.earlier.map(each => tag(each.caption)),
    ))
  }
  #text(8.5pt, grey)[The map is a house rule.]
]

#let chip(verdict) = box(
  width: 3.6mm, height: 3.6mm, radius: 1pt, stroke: 0.4pt + accent,
  fill: (win: accent, draw: accent.lighten(80%)).at(verdict, default: none),
  align(center + horizon, text(6pt, if verdict == "win" { white } else { accent }, font: mono, upper(verdict.first()))),
)

#let podium() = block(below: 12mm, grid(
  columns: (1fr, 1fr, 1fr), column-gutter: 2mm, align: center + bottom,
  ..(1, 0, 2).map(place => {
    let who = data.standings.at(place)
    block(below: 3mm, if who.portrait != none {
      box(radius: 50%, clip: true, image(who.portrait.file, width: 28mm, height: 28mm, fit: "cover"))
    } else { text(44pt, mark(who.look, gap: 0pt)) })
    block(below: 3mm, text(13pt, strong(who.name)))
    block(width: 100%, height: (30mm, 22mm, 15mm).at(who.rank - 1), fill: accent.lighten((0%, 72%, 86%).at(who.rank - 1)), align(
      horizon, text(26pt, if who.rank == 1 { white } else { accent }, str(who.rank)),
    ))
  }),
))

#if data.standings.len() > 0 [
  = #if data.over [Final standings] else [Standings]
  #if data.over and data.standings.len() > 2 and data.battles.len() > 0 { podium() }
  #set table(
    inset: (x: 5pt, y: 8pt),
    fill: (x, y) => if y > 0 and data.over and data.standings.at(y - 1).rank == 1 { wash },
  )
  #figures-table(("", if data.kind == "campaign" { "Force" } else { "Player" }, "Played", "Won", "Drawn", "Lost", "Points"), data.standings.map(row => (
    text(14pt, grey, str(row.rank)),
    [#text(12pt, strong(named(row))) #h(2mm) #text(9pt, grey, row.player) #if row.form.len() > 0 { block(above: 2.4mm, row.form.map(chip).join(h(0.7mm))) }],
    ..(row.played, row.win, row.draw, row.loss).map(str), text(14pt, accent, strong(str(row.points))),
  )))
]

// The chronicle

#let battle(each) = {
  // A single picture stands beside the text, and several stand in rows below it.
  let board = (file: each.board, shape: 8 / 5, caption: "The final board")
  let pictures = if each.board == none { each.photos } else { (board, ..each.photos) }
  let located = pictures.len() != 1 and each.locator != none
  let picture = if pictures.len() == 1 { photo-row(pictures) } else if located {
    image(each.locator, width: 100%, height: 26mm, fit: "contain")
  }
  block(breakable: false, above: 8mm, width: 100%, grid(
    columns: if picture == none { (11mm, 1fr) } else { (11mm, 1fr, if located { 48mm } else { 64mm }) },
    text(17pt, accent, str(each.number)),
    pad(right: if picture == none { 0mm } else { 6mm }, {
      tag[#each.place · #each.day]
      block(above: 2.4mm, below: 3mm, text(13pt, strong(each.headline)))
      par(justify: picture == none, each.text)
      set text(8.5pt, grey)
      each.sides.map(side => box[#named(side): killed #side.kills, lost #side.losses #h(2mm)]).join[ ]
    }),
    ..if picture != none { (picture,) },
  ))
  pad(left: 11mm, {
    for write-up in each.write_ups {
      block(above: 4mm, width: 100%, stroke: (left: 1.5pt + accent), inset: (left: 4mm, y: 1mm), {
        block(sticky: true, below: 2.4mm, tag(write-up.by, fill: accent))
        written(write-up.text)
      })
    }
    if picture == none { photo-rows(pictures) }
  })
}

#if data.battles.len() > 0 [
  = The chronicle
  #let round = ""
  #for each in data.battles {
    if each.round not in ("", round) { heading(level: 2, each.round) }
    if each.round != "" { round = each.round }
    if each.briefing.len() > 0 {
      block(width: 100%, fill: wash, inset: 5mm, sticky: true, {
        block(sticky: true, below: 2.4mm, tag([Briefing], fill: accent))
        written(each.briefing)
      })
    }
    battle(each)
  }
]

// The forces

#let force(each) = {
  let colour = if each.look == none { accent } else { rgb(each.look.colour.light) }
  let long = each.units.len() > 12 or each.history.map(b => 80 + b.runs.map(r => r.text.len() + 80 * r.text.matches("\n").len()).sum(default: 0)).sum(default: 0) > 1500
  block(above: 11mm, breakable: long, width: 100%, {
    block(sticky: true, width: 100%, stroke: (bottom: 1.5pt + colour), inset: (bottom: 3mm), grid(
      columns: (1fr, auto), align: bottom, column-gutter: 6mm,
      [#text(19pt, named(each)) #h(2mm) #text(grey, emph((each.faction, each.player).filter(p => p != "").join(", ")))],
      tag[Rank #each.rank · #counted(each.points, "point")],
    ))
    let body = {
      written(each.history)
      if each.units.len() > 0 {
        set text(9.5pt)
        set table(inset: (x: 2pt, y: 4pt), stroke: (x, y) => (bottom: hairline))
        figures-table(
          ("Unit", "Level", "Battles", "Kills", "Lost"), first: (1fr,), width: 16mm,
          each.units.map(unit => unit.map(cell => [#cell])),
        )
      }
    }
    if each.portrait == none { body } else {
      grid(columns: (48mm, 1fr), column-gutter: 6mm, image(each.portrait.file, width: 48mm, height: 48mm, fit: "cover"), body)
    }
  })
}

#if data.forces.len() > 0 [
  = #if data.kind == "campaign" [The forces] else [The players]
  #for each in data.forces { force(each) }
]

// The awards

#let laureates(award) = award.laureates.map(who => [#if who.unit != "" [#who.unit #text(grey)[of] ]#box(named(who))]).join(linebreak())

#if data.awards.len() > 0 [
  = #if data.over [The awards] else [The awards, as things stand]
  #for award in data.awards.filter(each => each.code == "champion") {
    block(width: 100%, stroke: 1pt + gold, inset: 1.2mm, below: 10mm, block(width: 100%, stroke: 0.4pt + gold, inset: 8mm, align(center, {
      medal(20mm)
      block(above: 4mm, below: 5mm, tag(award.title, fill: gold, size: 10pt))
      text(26pt, laureates(award))
      block(above: 4mm, text(grey, emph(award.citation)))
    })))
  }
  #grid(columns: (1fr, 1fr), column-gutter: 8mm, row-gutter: 9mm, ..data.awards.filter(each => each.code != "champion").map(award => block(
    breakable: false,
    grid(columns: (13mm, 1fr), medal(12mm), {
      tag(award.title, fill: gold, size: 8pt)
      block(above: 2.6mm, below: 2.4mm, text(13pt, laureates(award)))
      text(9.5pt, grey, emph(award.citation))
    }),
  )))
]
