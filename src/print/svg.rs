//! A drawing as an SVG file.

use svg::Node;
use svg::node::element::Element;

use super::drawing::{Anchor, Drawing, Item, Point, Rgb, Shape, Style};
use super::font::Font;
use crate::diagnostic::printable;

const PIXELS_IN_A_MILLIMETRE: f32 = 4.0;

pub(super) fn write(title: &str, drawing: &Drawing) -> String {
    let mut picture = element(
        "svg",
        &[("width", drawing.width), ("height", drawing.height)],
    );
    picture.assign("xmlns", "http://www.w3.org/2000/svg");
    picture.assign(
        "viewBox",
        format!("0 0 {} {}", pixels(drawing.width), pixels(drawing.height)),
    );
    picture.assign("font-family", "DejaVu Sans, Verdana, sans-serif");
    picture.assign("role", "img");
    picture.append(holding(Element::new("title"), title));
    for item in &drawing.items {
        picture.append(node(item));
    }
    format!("{picture}\n")
}

fn pixels(length: f32) -> String {
    ((length * PIXELS_IN_A_MILLIMETRE * 10.0).round() / 10.0).to_string()
}

fn hex(Rgb(colour): Rgb) -> String {
    format!("#{colour:06x}")
}

fn element(name: &str, lengths: &[(&str, f32)]) -> Element {
    let mut element = Element::new(name);
    lengths
        .iter()
        .for_each(|&(attribute, length)| element.assign(attribute, pixels(length)));
    element
}

fn holding(mut element: Element, text: &str) -> Element {
    // XML forbids these two even when escaped.
    element.append(svg::node::Text::new(
        printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"),
    ));
    element
}

fn node(item: &Item) -> Element {
    match item {
        Item::Fill(shape, colour) => {
            let mut node = outline(shape);
            node.assign("fill", hex(*colour));
            node
        }
        Item::Stroke(shape, pen) => {
            let mut node = outline(shape);
            node.assign("fill", "none");
            node.assign("stroke", hex(pen.colour));
            node.assign("stroke-width", pixels(pen.width));
            if let Some(dash) = pen.dash {
                node.assign("stroke-dasharray", pixels(dash));
            }
            node
        }
        Item::Text {
            text,
            at,
            anchor,
            style,
        } => holding(text_element(*at, *anchor, *style), text),
    }
}

fn outline(shape: &Shape) -> Element {
    match shape {
        Shape::Rect(rect) => {
            let Point { x, y } = rect.corner;
            element(
                "rect",
                &[
                    ("x", x),
                    ("y", y),
                    ("width", rect.width),
                    ("height", rect.height),
                ],
            )
        }
        Shape::Circle(centre, radius) => element(
            "circle",
            &[("cx", centre.x), ("cy", centre.y), ("r", *radius)],
        ),
        Shape::Line(from, to) => element(
            "line",
            &[("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)],
        ),
        Shape::Polygon(corners) => {
            let corners: Vec<String> = corners
                .iter()
                .map(|at| format!("{},{}", pixels(at.x), pixels(at.y)))
                .collect();
            let mut polygon = Element::new("polygon");
            polygon.assign("points", corners.join(" "));
            polygon
        }
    }
}

fn text_element(at: Point, anchor: Anchor, style: Style) -> Element {
    let mut node = element(
        "text",
        &[("x", at.x), ("y", at.y), ("font-size", style.size)],
    );
    node.assign("fill", hex(style.colour));
    if style.font == Font::Bold {
        node.assign("font-weight", "bold");
    }
    if anchor != Anchor::Start {
        node.assign("text-anchor", "middle");
    }
    if anchor == Anchor::MiddleUpsideDown {
        node.assign(
            "transform",
            format!("rotate(180 {} {})", pixels(at.x), pixels(at.y)),
        );
    }
    node
}
