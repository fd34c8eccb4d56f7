DROP INDEX "card_movements_charge_id_index";--> statement-breakpoint
ALTER TABLE "card_movements" ADD COLUMN "transfer_id" text;--> statement-breakpoint
ALTER TABLE "card_bookings" DROP COLUMN "site_fee_percent";