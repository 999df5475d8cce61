"""What a line may have meant. An offer records nothing, so it may guess."""
