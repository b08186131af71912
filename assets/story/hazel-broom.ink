Hazel: Don’t mind us! We’re only having a little walk. She likes to see the shops. #wave
The broom is on a lead. It is trying to get under your counter.
Hazel: This is Mabel. Nine Valley Cups, under my gran. You’ll have seen the tea towel. Gran left her to me, and the very same week the poor thing went off heights. Isn’t that odd?
Hazel: It comes over her at about the third rung of a ladder. Her palms go all damp. #dither
Hazel: Bristles. Her bristles go damp.
Hazel: And everything goes a long way away, and she thinks about her ankles, and what if she just let go, not that she would, but what if? So I get off. For her sake. #nod
Hazel: The club’s been ever so nice. They’ve put us down for the Cup again. They put us down every year, and every year she has a cold.
Hazel: Only they’ve sent a vet this time, and he says that brooms don’t get them. #droop
Hazel: So if you ever had anything for nerves. No hurry. Come on, Mabel, there’s a kerb coming, be brave.
