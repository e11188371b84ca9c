// The sauces and toppings, by their letters. The first four sauces also differ in lightness, for a printer without colour.

export const SAUCES: readonly { readonly name: string; readonly color: string }[] = [
  { name: "tomato", color: "#e8503a" },
  { name: "cheese", color: "#ffe680" },
  { name: "pesto", color: "#8fc96d" },
  { name: "barbecue", color: "#6b3f26" },
  { name: "cream", color: "#fffdf5" },
  { name: "curry", color: "#f59e2b" },
  { name: "beetroot", color: "#9c3d84" },
  { name: "blueberry", color: "#7396e8" },
];

/** Paths are about the origin, and reach about 10 units from it. `detail` is drawn over `outline`. */
export interface Topping {
  readonly name: string;
  readonly outline: string;
  readonly color: string;
  readonly detail: string;
  readonly detailColor: string;
  readonly detailWidth: number;
}

const circle = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0${-2 * radius} 0Z`;

const topping = (
  name: string,
  outline: string,
  color: string,
  detail: string,
  detailColor: string,
  detailWidth: number,
): Topping => ({
  name,
  outline,
  color,
  detail,
  detailColor,
  detailWidth,
});

export const TOPPINGS: readonly Topping[] = [
  topping("salami", circle(8.5), "#b3261e", "M-4-3h0M2-5h0M5 1h0M0 0h0M-4 3.5h0M1.5 5h0", "#ffd9cf", 2.3),
  topping("mushroom", "M-10 2a10 10 0 0 1 20 0h-6.5l1 7h-9l1-7Z", "#f3e6d0", "M-7 1.5h14", "#8a6a48", 1.6),
  topping("leaf", "M-9 8Q-12-10 9-8Q11 11-9 8Z", "#23863a", "M-8 7L5-4M-3 3V-3M-3 3H3", "#d5f5d0", 1.1),
  topping("fish", "M-12 0Q-4-11 6-2L12-7V7L6 2Q-4 11-12 0Z", "#b5cfe3", "M-7-1h0", "#1f2430", 2.4),
  topping(
    "pineapple",
    "M-11-5Q0-12 11-5L3.5 9Q0 7-3.5 9Z",
    "#ffd21f",
    "M0-6V4M-6-4L-2 4M6-4L2 4",
    "#a87900",
    1,
  ),
  topping("egg", "M-10 0Q-11-8-2-8Q9-11 10-2Q12 8 2 8Q-9 11-10 0Z", "#fff", "M0 0h0", "#f5a300", 9),
  topping(
    "olive",
    "M-7-5a8.5 6.5 40 1 0 14 10a8.5 6.5 40 1 0-14-10Z",
    "#23262b",
    "M-2-1.5h0",
    "#d9dde3",
    4.5,
  ),
  topping("chilli", "M8-5Q12 10-12 8Q0 3 1-6Z", "#d81f26", "M1-6L8-5M4.5-6Q5-10 9-10", "#23863a", 2.4),
];
