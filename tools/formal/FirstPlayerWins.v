(* The theorem. scripts/theorem writes ProofFile.v: the bytes of a proof, seven in each word. *)
Require Import Uint63 PArray.
Require Game Checker ProofFile.
Open Scope uint63_scope.

Definition byte (offset : int) : int :=
  (ProofFile.words.[offset / 7] >> (48 - 8 * (offset mod 7))) land 255.

Theorem first_player_wins : Game.first_wins Game.empty.
Proof.
  apply (Checker.check_sound byte).
  (* This leaves the one evaluation to the kernel, at Qed. *)
  vm_cast_no_check (eq_refl true).
Qed.
