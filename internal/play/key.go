package play

// A KeyEnd is why a key stopped working. It is empty for a key that works, or that the server knows nothing of.
// Its text is stable: stores hold it.
type KeyEnd string

// The ways in which a key stops working.
const (
	KeyReplaced KeyEnd = "replaced" // its player has a new one
	KeyMerged   KeyEnd = "merged"   // its player's games became another player's
	KeyDeleted  KeyEnd = "deleted"  // its player was deleted
)
