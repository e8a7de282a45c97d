// Package live keeps a message showing its newest version.
//
// While a message has something to send, it has one goroutine. That makes one call to Discord at a time, so the
// versions arrive in order. One version can wait meanwhile, and a newer one replaces it. So a change waits for
// the call before it and for its own, however many people make changes. A call that hangs ends by its own time-out.
//
// There are two kinds of message. A board is any message that is updated by pressing its buttons. Each version
// goes out as the answer to its press, and if that fails, the next press mends the board. A post is a contest's
// public message, which also changes when nobody presses it. It is edited through an earlier interaction's token.
package live
