Quill: You will forgive my calling without a purchase. I am conducting a search, and I do every building once a decade. #bow
He looks behind the honey, under the cat and, briefly, in the cauldron.
Quill: Octavo, green cloth, a little foxed. “The Far Side of the Hill”, by A Lady. Borrowed sixty years ago last May.
Quill: The library holds nineteen thousand and six volumes, and I have read nineteen thousand and five. I say so without vanity. A good many were about drains. #nod
Quill: I know it only from citations. Pellew calls it “the one book”. Mrs Anstruther, in her memoirs, reads it on a train, gets off at the wrong station and marries a beekeeper. Hobday’s review is a single word, and the word is “Oh”.
Quill: I dust the gap on Fridays. It is an inch and a quarter. I should put it at three hundred pages, or two hundred and eighty with a map. #quiet
Quill: I do hope that there is a map.
Quill: It is not here. I shall see you in ten years, or tomorrow, if my throat is no better.
