# What each game has that basecontact does not apply yet. Using one is an error that says so,
# where any other unknown name is taken for a misspelling.
dark-age:
  ability: [
    acid, arc-attack, arc-360, blast, BL, bleed, blind, blood-pathogens, brutal, burst, cauterize,
    conduction, crush, detonate, entangle, extreme-damage, ED, fear-toxin, fire, frantic-toxin,
    full-auto, FA, hook, horrible-death, ingest, kaboom, knock-prone, KP, nozzle, numb,
    paralyzing-poison, parry, pierce, pin, point-blank, poison, power-drain, reach, RE, rear-attack,
    ricochet, rot, scatter-shards, shard-shatter, shock-wave, skewer, smoke-cloud, spray, stream,
    stun, throwing-puds, toxic-cloud, tremor, whiplash,
    acid-blood, blood-cult, enviro-filters, fortitude, immunity-to-poison, non-living, shard-walk,
    tough-as-nails, toxic-cult,
  ]
  action: [activate, aim, lingering-effects, move]
  reading: [
    cloud-entry, fa-measure, fire-hits, forced-move, hit-order, kaboom, pierce-line, pierce-power,
    poison-cap, pud-landing, shock-wave, smoke-line, template-touch, tremor-size,
  ]
  roll: [scatter]
  status: [dying, on-hold]
horus-heresy:
  ability: [
    apocalyptic-barrage, apocalyptic-mega-blast, barrage, bomb, breaching, brutal, concussive,
    crawling-fire, destroyer, eternal-warrior, fearless, feel-no-pain, fleshbane, gets-hot,
    graviton-pulse, haywire, ignores-cover, instant-death, lingering-death, pinning, poisoned,
    rapid-fire, rending, shell-shock, shred, shrouded, stubborn, sunder, torrent, twin-linked,
  ]
  action: [move]
  roll: [penetration, strike]
  reading: [
    barrage-hit-friends, barrage-hit-placement, barrage-lead-off-table, barrage-lead-tie,
    barrage-los, barrage-reroll, barrage-roll-order, clover-count, clover-friends,
    clover-off-table, concussive-expiry, concussive-fearless, concussive-floor, cover-origin,
    graviton-field-count, graviton-field-expiry, graviton-field-standing, graviton-instant-death,
    graviton-tester, graviton-under, haywire-damage-ap, haywire-mixed-unit, haywire-six-other,
    haywire-vehicle-saves, mega-allocation, mega-straddle, reroll-on-hit,
  ]
ninth-age:
  ability: [
    bolt-thrower, cannon, flame-cannon, armour-piercing, AP, flaming, flaming-attacks, fly,
    hard-target, large-target, multiple-wounds, MW, MW Ordnance, MW D, regeneration, skirmishers,
    ward,
  ]
  reading: [
    bolt-arc, bolt-armour, bolt-path, bolt-short-rank, cannon-first-survives, cannon-friends,
    cannon-halving, cannon-line-cap, cannon-mw, cannon-one, cannon-seam, cannon-wall-before,
    flame-own-base, flame-start, flame-walls,
  ]
  roll: [flame-distance, line-length, to-hit]
warhammer-quest:
  ability: [
    ambush, ambush-magic, armed-with, armed-with-choice, assassinate, bolt-thrower, break,
    breathe-fire, chill, claw, daemonic, daemonic-rewards, dodge, drop, fatal-damage, fear,
    fight-in-ranks, frenzy, gang-up, greater-daemon, guards, hate, hug, hypnotise, ignore-blows,
    ignore-pain, impale, large-monster, magic, magic-armour, magic-dispel, magic-drain, magic-item,
    magic-resistance, magic-weapon, never-pinned, paralysis, parry, petrify, plague, poison,
    protection-ring, regenerate, rides, sting, tattoos, terror, throw, tomb-rot, web, weeping-blade,
  ]
  action: [attack]
  choice: [death-blow]
  roll: [damage, to-hit]
  reading: [
    ambush-roll, ambush-twice, bolt-arc, bolt-crew, bolt-rear, bolt-relief, bolt-repeat, daemon-one,
    death-blow-gap, death-blow-wounded, fear-stack, fire-reach, fly-unreachable, frenzy-stack,
    gang-count, guards-melee, hypnotise-target, large-displace, large-push, missile-screen,
    multi-dispel, natural-trigger, paralysis-rate, parry-timing, ranks-line, ranks-pin, reward-six,
    sting-extra,
  ]
