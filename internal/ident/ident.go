// Package ident has the one type of ID that front ends, games and the database share.
package ident

// An ID names a person, a channel, a server, a game or a contest. None is 0, as is the server of a direct message.
type ID int64
