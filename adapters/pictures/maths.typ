// Draws the nodes of formulas.py. They are data: nothing here evaluates a string.

#let styles = (
  normal: math.upright, bold: math.bold, italic: math.italic, double-struck: math.bb,
  fraktur: math.frak, sans-serif: math.sans, monospace: math.mono, script: math.cal,
)
#let sizes = (
  display: math.display, inline: math.inline, script: math.script, sscript: math.sscript,
)
#let marks = (
  mover: math.overline, munder: math.underline, "⏞": math.overbrace, "⏟": math.underbrace,
  "⎴": math.overbracket, "⎵": math.underbracket, "⏜": math.overparen, "⏝": math.underparen,
)
#let colours = (
  red: red, blue: blue, green: olive, orange: orange, purple: purple, violet: purple,
  magenta: fuchsia, cyan: eastern, teal: eastern, brown: maroon, gray: gray.darken(30%),
)
// Takes no room, but makes an operator beside it keep its spaces.
#let empty = math.class("normal", box())
#let tab = $&$.body

#let draw(node) = {
  let (kind, ..args) = node
  let first = args.at(0, default: none)
  let scripts(places) = for (place, script) in places { ((place): draw(script)) }
  if kind == "symbol" {
    let char = [#symbol(first)]
    if args.last() == none { char } else { math.class(args.last(), char) }
  } else if kind == "row" {
    if first == () { empty } else { first.map(draw).join() }
  } else if kind == "text" {
    text(first)
  } else if kind == "scripts" {
    let (base, places, is-stacked) = args
    math.attach(if is-stacked { math.limits(draw(base)) } else { draw(base) }, ..scripts(places))
  } else if kind == "operator" {
    math.op(first, limits: args.last())
  } else if kind == "fraction" {
    math.frac(..args.map(draw))
  } else if kind == "stack" {
    math.vec(delim: none, gap: 0.4em, ..args.map(draw))
  } else if kind == "root" {
    math.root(if first != none { draw(first) }, draw(args.last()))
  } else if kind == "fenced" {
    math.lr(draw(first))
  } else if kind == "middle" {
    math.mid(symbol(first))
  } else if kind == "big" {
    math.stretch(symbol(first), size: args.last() * 1em)
  } else if kind == "accent" {
    // The font's script-size letters do not say where an accent belongs.
    text(features: (ssty: 0), math.accent(draw(args.last()), first))
  } else if kind == "mark" {
    marks.at(first)(draw(args.last()))
  } else if kind == "arrow" {
    math.attach(math.limits(math.stretch(symbol(first), size: 100% + 1em)), ..scripts(args.last()))
  } else if kind == "style" {
    first.fold(draw(args.last()), (body, name) => styles.at(name)(body))
  } else if kind == "size" {
    sizes.at(first)(draw(args.last()))
  } else if kind == "colour" {
    let is-hex = first.contains(regex("^#[0-9a-fA-F]{6}$"))
    text(fill: if is-hex { rgb(first) } else { colours.at(first, default: black) }, draw(args.last()))
  } else if kind == "space" {
    h(first * 1em)
  } else if kind == "empty" {
    empty
  } else if kind == "overlap" {
    box(width: 0pt, box(width: 100em, align(left, math.equation(draw(first)))))
  } else if kind == "phantom" {
    hide(draw(first))
  } else if kind == "enclosed" {
    let body = draw(args.last())
    if "strike" in first or "arrow" in first {
      math.cancel(body, inverted: first.starts-with("down"), cross: " " in first)
    } else {
      box(stroke: 0.05em, inset: 0.35em, math.equation(math.display(body)))
    }
  } else if kind == "table" {
    let (rows, size, rules) = args
    let cell((side, body)) = {
      if side == "left" { tab }
      sizes.at(size)(draw(body))
      if side == "right" { tab }
    }
    let (across, down) = (display: (0em, 0.5em), inline: (0.8em, 0.25em), script: (0.4em, 0em)).at(size)
    h(0.12em) + math.mat(
      delim: none, column-gap: across, row-gap: if rules.hline == () { down } else { 0.6em },
      augment: (..rules, stroke: 0.04em), ..rows.map(row => row.map(cell)),
    ) + h(0.12em)
  } else {
    panic("unknown kind of node")
  }
}

#let never = 4
#let smallest = 0.5

#let shrunk(body, factor) = box(text(size: factor * 1em, body))

// Lays `terms` out as boxes no wider than `width`, split at the lowest ranks that will do.
// Gives none where even the smallest legible scale is too wide. Needs context.
#let fitted(terms, width, is-block, rank: 0, lead: none) = {
  let row = lead + terms.map(((_, node)) => draw(node)).join()
  // A tenth larger, to match the prose beside it.
  let body = text(size: 1.1em, math.equation(if is-block { math.display(row) } else { row }))
  let wanted = measure(body).width
  if wanted <= width { return (box(body),) }
  let factor = width / wanted
  if factor >= if rank == never { smallest } else if is-block { 0.8 } else { 0.9 } {
    return (shrunk(body, factor * 0.99),)
  }
  if rank == never { return (none,) }
  let starts = range(terms.len()).filter(at => at == 0 or terms.at(at).first() == rank)
  for (start, end) in starts.zip(starts.slice(1) + (terms.len(),)) {
    let lead = if start == 0 { lead } else if rank > 0 { empty }
    fitted(terms.slice(start, end), width, is-block, rank: rank + 1, lead: lead)
  }
}
