// Saves or shares the top of a recap as a PNG.
//
// A copy of it is laid out off the screen, and each box, shape and line of text is painted where
// the browser put it. So wrapping, emoji and right-to-left text are the browser's own. The usual
// way, an SVG with a foreignObject, needs a looser content security policy and fails in Safari.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const WIDTH = 1080;
  const MOST_PIXELS = 16e6; // iOS paints nothing on a larger canvas.
  const RAYS = 18;
  const byId = (id) => document.getElementById(id);
  const [keepsake, save, share] = ["keepsake", "save-picture", "share-picture"].map(byId);
  if (!save) return;
  const name = save.dataset.file;
  const px = parseFloat;

  function layOut() {
    const copy = keepsake.cloneNode(true);
    const drop = (selector) => copy.querySelectorAll(selector).forEach((each) => each.remove());
    drop("[data-unpictured], .visually-hidden");
    drop("section:not(:has(li))");
    copy.removeAttribute("id");
    copy.classList.add("picture");
    copy.ariaHidden = "true";
    document.body.append(copy);
    // A <use> has no parts that could be measured.
    for (const use of copy.querySelectorAll("use")) {
      const symbol = document.querySelector(use.getAttribute("href")).cloneNode(true);
      const drawing = document.createElementNS(symbol.namespaceURI, "svg");
      for (const { name, value } of symbol.attributes) if (name !== "id") drawing.setAttribute(name, value);
      drawing.append(...symbol.children);
      use.replaceWith(drawing);
    }
    return copy;
  }

  // A tilted box is measured upright, and tilted again as it is painted.
  function straighten(copy) {
    const tilts = new Map();
    for (const element of copy.querySelectorAll("*")) {
      tilts.set(element, ((px(getComputedStyle(element).rotate) || 0) * Math.PI) / 180);
      element.style.rotate = "none";
    }
    return tilts;
  }

  function rounded(x, y, width, height, radius) {
    const path = new Path2D();
    const r = Math.max(0, Math.min(radius, width / 2, height / 2));
    path.moveTo(x + r, y);
    path.arcTo(x + width, y, x + width, y + height, r);
    path.arcTo(x + width, y + height, x, y + height, r);
    path.arcTo(x, y + height, x, y, r);
    path.arcTo(x, y, x + width, y, r);
    path.closePath();
    return path;
  }

  function fill(pen, color, path) {
    pen.fillStyle = color;
    pen.fill(path);
  }

  function paintRays(pen, { x, y, width, height }, color) {
    const rays = new Path2D();
    const [middle, step] = [[x + width / 2, y + Math.min(height, width) / 2], Math.PI / RAYS];
    for (let ray = 0; ray < RAYS; ray++) {
      rays.moveTo(...middle);
      rays.arc(...middle, width + height, 2 * ray * step, (2 * ray + 1) * step);
    }
    fill(pen, color, rays);
  }

  function paintBox(pen, box, style) {
    const { x, y, width, height } = box;
    const radius = px(style.borderTopLeftRadius) * (style.borderTopLeftRadius.endsWith("%") ? width / 100 : 1);
    const edge = px(style.borderTopWidth);
    let outline = rounded(x, y, width, height, radius);
    if (style.clipPath.startsWith("polygon")) {
      const [notch, half] = [0.45 * px(style.fontSize), height / 2];
      const ends = [`${-notch} ${half} ${notch} ${half}`, `${notch} ${-half}`];
      outline = new Path2D(`M${x} ${y}h${width}l${ends[0]}h${-width}l${ends[1]}z`);
    }
    const [, shade, right, down] = style.boxShadow.match(/^(.+?\)) (\S+) (\S+)/) ?? [];
    if (shade) fill(pen, shade, rounded(x + px(right), y + px(down), width, height, radius));
    fill(pen, style.backgroundColor, outline);
    if (style.backgroundImage.includes("conic")) {
      pen.save();
      pen.clip(outline);
      paintRays(pen, box, style.getPropertyValue("--sheen"));
      pen.restore();
    }
    if (edge) {
      Object.assign(pen, { strokeStyle: style.borderTopColor, lineWidth: edge });
      pen.stroke(rounded(x + edge / 2, y + edge / 2, width - edge, height - edge, radius - edge / 2));
    }
    if (style.overflowX !== "visible") pen.clip(outline);
  }

  function paintShape(pen, shape, style) {
    const { x, y, width, height } = shape.getBBox();
    let path = new Path2D(shape.getAttribute("d") ?? "");
    if (shape.matches("rect")) path = rounded(x, y, width, height, shape.rx.baseVal.value);
    if (shape.matches("circle, ellipse")) path.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
    const { a, b, c, d, e, f } = shape.getScreenCTM();
    pen.transform(a, b, c, d, e, f);
    if (style.fill !== "none") fill(pen, style.fill, path);
    if (style.stroke === "none") return;
    const { stroke: strokeStyle, strokeLinecap: lineCap, strokeLinejoin: lineJoin } = style;
    Object.assign(pen, { strokeStyle, lineCap, lineJoin, lineWidth: px(style.strokeWidth) });
    pen.setLineDash((style.strokeDasharray.match(/[\d.]+/g) ?? []).map(Number));
    pen.stroke(path);
  }

  // The parts of a text node that the browser has put on separate lines, without their spaces.
  function linesOf(text) {
    const lines = [];
    for (const { 0: letter, index } of text.data.matchAll(/\S/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + letter.length);
      // Safari gives the first letter of a line an empty box at the end of the line before.
      const box = [...range.getClientRects()].pop();
      const line = lines.at(-1);
      if (line && (!box?.width || box.top < line.top + box.height / 2)) line.range.setEnd(text, range.endOffset);
      else if (box) lines.push({ range, top: box.top });
    }
    return lines;
  }

  function paintText(pen, text, style) {
    pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const { color: fillStyle, direction } = style;
    Object.assign(pen, { fillStyle, direction, textAlign: "left", letterSpacing: `${px(style.letterSpacing) || 0}px` });
    for (const { range, top } of linesOf(text)) {
      const boxes = [...range.getClientRects()].filter((box) => box.width);
      const left = Math.min(...boxes.map((box) => box.left));
      const right = Math.max(...boxes.map((box) => box.right));
      const baseline = top + pen.measureText(" ").fontBoundingBoxAscent;
      pen.fillText(String(range).replace(/\s+/g, " "), left, baseline, right - left);
    }
  }

  function paint(pen, element, tilts) {
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    pen.save();
    pen.translate(x, y);
    pen.rotate(tilts.get(element) ?? 0);
    pen.translate(-x, -y);
    if (element instanceof SVGGeometryElement) paintShape(pen, element, style);
    else if (element instanceof HTMLElement) paintBox(pen, box, style);
    const isRaised = (node) => node instanceof Element && getComputedStyle(node).position !== "static";
    for (const node of [...element.childNodes].sort((one, other) => isRaised(one) - isRaised(other))) {
      if (node instanceof Text) paintText(pen, node, style);
      else if (node instanceof Element) paint(pen, node, tilts);
    }
    pen.restore();
  }

  async function takePicture() {
    const copy = layOut();
    const canvas = document.createElement("canvas");
    try {
      // Measuring it is what makes the browser ask for its fonts.
      copy.getBoundingClientRect();
      await document.fonts.ready;
      const tilts = straighten(copy);
      const { x, y, width, height } = copy.getBoundingClientRect();
      const scale = Math.min(WIDTH / width, Math.sqrt(MOST_PIXELS / (width * height)));
      Object.assign(canvas, { width: Math.round(width * scale), height: height * scale });
      const pen = canvas.getContext("2d");
      pen.scale(scale, scale);
      pen.translate(-x, -y);
      paint(pen, copy, tilts);
    } finally {
      copy.remove();
    }
    const blob = await new Promise((resolve) => canvas.toBlob(resolve));
    if (!blob) throw new Error("The canvas gave no picture.");
    return new File([blob], name, { type: blob.type });
  }

  let taken;
  const picture = () => (taken ??= takePicture());

  function offer(button, use) {
    button.hidden = false;
    button.addEventListener("click", async () => {
      byId("no-picture").hidden = true;
      try {
        await use(await picture());
      } catch (error) {
        // They have closed the share sheet, or it is still open.
        if (["AbortError", "InvalidStateError"].includes(error.name)) return;
        taken = null;
        byId("no-picture").hidden = false;
      }
    });
  }

  offer(save, (file) => {
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
  });
  // Plain http has no sharing.
  if (navigator.canShare?.({ files: [new File([], name, { type: "image/png" })] })) {
    offer(share, (file) => navigator.share({ files: [file] }));
    // Safari shares only straight after a tap, so the picture has to be ready by then.
    picture().catch(() => (taken = null));
  }
});
