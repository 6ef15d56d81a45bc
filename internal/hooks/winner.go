package hooks

import "context"

type forWinner struct{}

// ForWinner marks the context of a search that asks only who wins. A ContextReducer
// of this module may then decline a theorem that costs more than such a search saves by it.
func ForWinner(ctx context.Context) context.Context { return context.WithValue(ctx, forWinner{}, true) }

// IsForWinner reports whether ctx comes from [ForWinner].
func IsForWinner(ctx context.Context) bool { return ctx.Value(forWinner{}) != nil }
