Finn: Over the weir, shipmate! Two feet sheer! Stern first, with a duck in my lap! #cheer
Finn: And I came into the Ship that night to tell it. First true thing I ever had. And I said, “I went over the weir.” And they said, “Then what?” And I said, “That’s all. It was wet.”
Finn: Died on its feet. Old Pennywort asked if I’d do the one with the mermaid instead. #droop
Finn: So I need a bigger true thing. I’ve victualled the “Indomitable” for a week, and the ducks have signed articles.
Finn: Downstream’s the sea. Forty miles. It’s what I’ve always said, so I ought to go and see if I was right.
{ knows("marl-2"):
  Finn: Though the mole’s been thirty years getting there, and it seems rude to nip past.
}
Finn: But I was lying in the bilge last night, and I thought, all that water I go across. Where’s it coming from? It’s not in the Book. Nobody’s told it, not even wrong. #quiet
Finn: Mix me some luck. If there’s salt in it, I’ll follow the salt. If it’s fresh, I’ll turn her nose uphill.
