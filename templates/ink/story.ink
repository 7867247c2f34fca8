# title: The Last Tram
# id: the-last-tram

// This is a story in ink. A line is a paragraph, * is a choice that can be
// made once, + is one that stays, and -> goes to the knot of that name.
// Read on in Wend's manual, under "Stories in ink".

VAR coins = 2
VAR has_umbrella = false

-> stop

=== stop ===
{The last tram is late, and it has begun to rain.|The rails are still silent.|Somewhere a clock strikes twelve.}
{!An old man shares the shelter with you, and with a bucket of umbrellas.}

* [Ask about the tram]
  "It comes when <i>everyone</i> is ready," he says. "The fare is one coin."
  -> stop
* {coins > 0} [Buy an umbrella]
  ~ coins -= 1
  ~ has_umbrella = true
  It is green, and one rib is broken. You have {coins} {coins == 1: coin|coins} left.
  -> stop
+ [Wait for the tram] -> tram
+ [Walk home] -> walk

=== tram ===
~ coins -= 1
The tram slides out of the rain with all its lamps lit.
You pay, and take a seat at the back. <>
{has_umbrella: The old man waves, and picks up his bucket.|When you look round, the shelter is empty.}
-> END

=== walk ===
{has_umbrella:
  You walk home along the rails, dry on all sides but one.
- else:
  You are wet through by the first corner. The tram passes you at the second.
}
-> END
