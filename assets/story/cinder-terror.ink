Cinder: Um. Tremble. #wave
Cinder: Sorry, I have to say that, it’s for my logbook. Could you initial it? Just where it says “Villager dismayed”. You don’t have to be very.
You initial it. The last forty entries are all initialled by Granny Bramble.
Cinder: Thanks. I’m in my second year. It’s meant to be Looming, Roaring and Livestock. I did carry off a sheep, but she wanted to go to Tallow anyway. #nod
Cinder: It’s just that I was doing a practice swoop on the bakery, and they’d left the hatch up, and there was this bowl. With a cloth on. And the cloth was going up. By itself! Nobody was even threatening it!
Cinder: I stayed four hours. Miss Rudd threw a tray at me, and then she let me knock it back. #cheer
Cinder: And I thought, I’m basically an oven. I’m an oven that can go to people.
Cinder: Only I’ve got two settings, and one’s off. And Grandad burnt Chipping Parva when he was my age. There’s a plaque. #droop
Cinder: Sorry about the mat, by the way. I’ll bring another.
