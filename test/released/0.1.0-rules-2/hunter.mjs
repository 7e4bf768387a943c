/** A user's bot, copied from this release's manual. */
export default () => (view) => {
  const allowed = (command) => view.check(command).ok;
  if (view.monsters.some((monster) => monster.threat)) return allowed("fight") ? "fight" : "wait";

  const starving = view.player.hungerState === "starving";
  const meal = view.food().meals.find(({ item, odds, refusal, servingRefusal }) => {
    const possible = refusal === null && servingRefusal === null && odds.safe[0] > 0;
    return possible && (starving || item?.meat !== undefined);
  });
  if (meal) return meal.command;

  const corpse = view.knownItems().find(({ item, at }) => {
    const edible = item.class === "corpse" && ["clean", "contaminated"].includes(item.meat);
    return edible && at !== view.player.at && view.player.satiation <= 2600;
  });
  const wishes = [
    corpse && `travel ${corpse.x},${corpse.y}`,
    view.player.hp < view.player.maxHp / 2 && "rest",
    "fight",
    "explore",
    "travel down",
    "descend",
  ];
  return wishes.find((command) => command && allowed(command)) ?? "wait";
};
