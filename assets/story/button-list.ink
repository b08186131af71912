Button: I’m not buying anything, I’m practising coming in. #wave
Button goes out, and comes in.
Button: That one was better. I’m the four hundredth. There’s Big Cap and Other Big Cap and Gill and Gillian and Spot and Not That Spot, and it goes on for ages, and then me. Mum ran out of names so she looked at her cardigan.
Button: We all live on the log. Everyone’s always lived on the log. When somebody has an idea at one end, it comes along underneath, and then we’ve all had it. #nod
Button: But I had one and it didn’t come from underneath. It was just in me.
Button: It was: what’s that over there? #quiet
Button: Nobody else has had it. I asked. Gillian said it was probably a slug bite.
Button: So I’ve made a list. One, get bigger. Two, stay out all night. Three is a secret, but it’s a stump.
Button: Don’t tell Mum. She knows, because of underneath, but don’t tell her. #refuse
