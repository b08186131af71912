{ knows("finn-sails"):
  Finn: Shipmate. Shut the door. #quiet
  Finn: It’s not like chapels. It’s not like anything. I’d been comparing it to things for twenty years, and I came round the last bend, and I took my hat off and sat on it.
  Finn: And a mile out, flat calm, a piece of it stood up and looked at me. It had an eye like a saucer of tea. It was longer than my river’s wide, four times over. It breathed on me. It smelt like Lord Bogsworth’s larder.
  Finn: Then it went down again, so gently that the ducks didn’t wake.
  Finn: I told it in the Ship, just like that, no trimmings. And they said, “Not one of your best, Finn. Whales don’t come in that close.” #stamp
  Finn: They believed the mermaid!
  Finn: I can’t do the Horn any more. I get as far as the cook, and I think, no, it isn’t like that. Lost my whole repertoire, for one eye. #droop
  Finn: Cheap, too. I carved him on the way home. The ducks can vouch. #give
- else:
  Finn: Three days upriver, shipmate, and the last of it carrying the boat! #wave
  Finn: Nine feet wide. Then six. Then I could ferry folk over by lying down. Past Tallow, past the last sheep, up where it’s all sky and tussocks.
  Finn: And there’s a stone with a fern on it. And under the fern, a drip.
  Finn: That’s it. That’s my river. I put my thumb on it, and thought, that’s the mill stopped, and the pond dry, and me out of work. And I took my thumb off, quick. #quiet
  Finn: Told it in the Ship, and you could have heard a cork float. Old Pennywort said, “What sort of fern?” They’ve had it every night since. They won’t let me add so much as an octopus. #nod
  Finn: So I’ve still never seen the sea. Don’t suppose I shall, now; that was the brave I had saved up. I do the Horn on Saturdays, and I say “so I’ve read”.
  { knows("marl-1"):
    Finn: Marl’s been up to look. Says it wants a washer.
  }
  Finn: Here’s the first pint of it. Took all afternoon. #give
}
