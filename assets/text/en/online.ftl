title = Play a friend online
# A narrow button.
online = Online
send = Send link
come_and_play = Come and play Pocket Arcade with me, now:
# A relay is the server that carries an online game.
connecting = Reaching the relay…
no_relay = The relay at { $address } does not answer. Check your connection. Still trying.
not_a_relay = The server at { $address } is not a relay. Check the address.
relay_refused = The relay at { $address } refuses this connection. Still trying.
untrusted_certificate = The certificate of { $address } is not trusted.
certificate_date = The certificate of { $address } is not valid today. Check this device's date.
tls_failed = A secure connection (TLS) to { $address } failed.
waiting_for_a_guest = Send the link, or let your friend scan this. Then come back here.
no_answer = No answer yet. Your friend may be in another app. If not, this link is used or cancelled: ask for a new one.
ask = This game goes through { $address }. Its owner can see your network address and your moves.
join = Join
paste_invitation = Paste an invitation
leave = Leave
really_leave = Leave?
leaving_ends_it = Leaving ends the match for you and your friend.
over = Match over
# A button that makes a link to a new match.
invite_again = Invite again
waiting = Waiting for your friend
# The friend is picking a part.
picking = Their pick
friend_is_ready = Your friend is ready for more.
friend_paused = Your friend has paused.
friend_hidden = Your friend has left the app. Waiting { $seconds } s more.
friend_silent = Your friend's connection is lost. Waiting { $seconds } s more.
relay_lost = The relay is out of reach. Trying for { $seconds } s more.
paused = Your friend is waiting for you.
# The friend has gone.
left = Your friend has left the match.
lost = There was no contact for a minute, so the match has ended.
restarted = The app was closed or reloaded, so the match has ended.
full = This match already has two players.
expired = This invitation has expired. One lasts 15 minutes.
used = That invitation is used or cancelled. A new match needs a new one.
friend_must_update = Your friend has an older version, and must update to play.
you_must_update = Your friend has a newer version. Update yours to play.
rubbish = The other side sent something that makes no sense, so the match has ended.
flooded = The other side sent far too much, so the match has ended.
desync = The two devices no longer agree, so the match has ended.
bad_invitation = That invitation is cut short or altered. Ask for it again.
relay = Relay for online play
relay_address = Relay's address
# Keep the file's name as it is.
relay_unknown = Online play needs a relay. Ask a friend for an invitation, or run your own: see docs/online.md in the source.
bad_relay = A relay's address starts with wss:// or ws://, and has no spaces.
