"""One game in play: its session, who controls each seat, the toss, the clock and the coach."""
