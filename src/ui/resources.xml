<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/pipcurve/Pipcurve">
    <file>chart-options.ui</file>
    <file>editor/finder.ui</file>
    <file>editor/pane.ui</file>
    <file>editor/strip.ui</file>
    <file>examples.ui</file>
    <file>examples/2d6-moves.dice</file>
    <file>examples/ability-scores.dice</file>
    <file>examples/advantage.dice</file>
    <file>examples/all-six-faces.dice</file>
    <file>examples/bell-curve.dice</file>
    <file>examples/blades-in-the-dark.dice</file>
    <file>examples/bonus-die.dice</file>
    <file>examples/catan.dice</file>
    <file>examples/cortex.dice</file>
    <file>examples/craps.dice</file>
    <file>examples/damage-against-ac.dice</file>
    <file>examples/de-mere.dice</file>
    <file>examples/death-saves.dice</file>
    <file>examples/duel.dice</file>
    <file>examples/efron.dice</file>
    <file>examples/fate.dice</file>
    <file>examples/galileo.dice</file>
    <file>examples/gamblers-ruin.dice</file>
    <file>examples/genesys.dice</file>
    <file>examples/glitches.dice</file>
    <file>examples/hit-wound-save.dice</file>
    <file>examples/ironsworn.dice</file>
    <file>examples/opening-hand.dice</file>
    <file>examples/poker.dice</file>
    <file>examples/recursion.dice</file>
    <file>examples/risk.dice</file>
    <file>examples/rounds-to-defeat.dice</file>
    <file>examples/savage-worlds.dice</file>
    <file>examples/sicherman.dice</file>
    <file>examples/snakes-and-ladders.dice</file>
    <file>examples/vampire.dice</file>
    <file>examples/x-wing.dice</file>
    <file>examples/yahtzee.dice</file>
    <file>explore/chart-view.ui</file>
    <file>explore/digits.ui</file>
    <file>explore/page.ui</file>
    <file>explore/question.ui</file>
    <file>explore/sweep-bar.ui</file>
    <file>explore/table-view.ui</file>
    <file>explore/trend-view.ui</file>
    <file>explore/versus-view.ui</file>
    <file>learn/check-view.ui</file>
    <file>learn/code-view.ui</file>
    <file>learn/page.ui</file>
    <file>learn/race-view.ui</file>
    <file>learn/tally-view.ui</file>
    <file>learn/throw-view.ui</file>
    <file>learn/watch-view.ui</file>
    <file alias="gtk/menus.ui">menus.ui</file>
    <file alias="gtk/help-overlay.ui">shortcuts.ui</file>
    <file>sidebar/contents.ui</file>
    <file>sidebar/dial.ui</file>
    <file>sidebar/sidebar.ui</file>
    <file>widgets/progress.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/io.github.pipcurve.Pipcurve.svg">icons/io.github.pipcurve.Pipcurve.svg</file>
    <file alias="icons/scalable/actions/pipcurve-learn-symbolic.svg">icons/pipcurve-learn-symbolic.svg</file>
  </gresource>
</gresources>
